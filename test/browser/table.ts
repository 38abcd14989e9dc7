// Any game's table as a player meets it, by finger or by keyboard.
import { expect, touch } from './fixtures';

export function table(page) {
  const top = () => page.locator('body:not(:has(dialog[open])), dialog[open]:not(:has(dialog[open]))').last();
  const button = (name) => top().getByRole('button', { name, exact: typeof name === 'string' });
  /** A target is a test id, a key of the open keypad, or a locator. */
  function find(target) {
    if (typeof target === 'number') return button(String(target)).first();
    return typeof target === 'string' ? top().getByTestId(target) : target;
  }
  const hasFocus = (control) => control.evaluate((it) => it === document.activeElement);
  const placed = () => document.activeElement !== document.body && document.activeElement.checkVisibility();

  return {
    button,
    /** In the top sheet, whatever its language. */
    part: (selector, n = 0) => top().locator(selector).nth(n),
    card: (seat, n = 0) => page.locator(`.side.${seat}`).locator('.field-cards > *').nth(n),
    has: (zone, n) => expect(page.getByTestId(zone)).toHaveAttribute('data-count', String(n)),
    isAt: (step, prompt = 'checklist') => expect(page.getByTestId(prompt)).toHaveAttribute('data-step', step),
    announces: (text) => expect(page.locator('main > [aria-live]')).toHaveText(text),
    async touch(...targets) {
      for (const target of targets) await touch(page, find(target));
    },
    /** Quicker than a finger, which has to wait out the guard against doubled touches. */
    async use(...targets) {
      for (const target of targets) {
        if (target === 'Escape') await page.keyboard.press(target);
        else await find(target).filter({ visible: true }).dispatchEvent('click');
      }
    },
    /** With Tab and Enter alone. The focus must always be on something that is shown. */
    async press(...targets) {
      for (const target of targets) {
        const control = find(target);
        const behind = await control.evaluate(
          (it) => document.activeElement.compareDocumentPosition(it) & Node.DOCUMENT_POSITION_PRECEDING,
        );
        for (let tabs = 0; !(await hasFocus(control)); tabs++) {
          expect(tabs).toBeLessThan(50);
          await page.keyboard.press(behind ? 'Shift+Tab' : 'Tab');
        }
        await page.keyboard.press('Enter');
        await page.waitForFunction(placed);
        await page.evaluate(() => new Promise(requestAnimationFrame));
      }
    },
    /** The buttons that these touches took off the page. */
    async removedBy(...targets) {
      const before = await page.evaluateHandle(() => [...document.querySelectorAll('button')]);
      await table(page).use(...targets);
      return before.evaluate((buttons) => buttons.filter((it) => !it.isConnected).map((it) => it.textContent));
    },
  };
}
