import { accessible } from './accessible';
import { duel } from './duel';
import { expect, test } from './fixtures';

for (const colorScheme of ['dark', 'light']) {
  test(`the table, its prompts and its sheets pass axe: ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const table = duel(page);
    const { button, creature } = table;
    async function after(...touches) {
      await table.touch(...touches);
      await accessible(page);
    }
    await table.touch('new-duel-masters', 'charge', button('Fire'), 'summon-1', 'end-turn', 'charge', 'summon-1');
    await after('end-turn', 'charge', 'charge');
    await after('dismiss', 'p1-mana');
    await after(button('Close'), page.locator('.dm-any'));
    await after(button('Close'), button('+ Effect'));
    await after(button('Close'), button('Menu'));
    await after(button('Close'), creature('p1'), button('More'));
    await after(button('Marker'));
    await after(button('Close'));
    await after('p2-shields');
    await after('pace', 'next');
    await after(button('G-Strike'));
  });
}

test('with text at 200%, no control is cut off or pushes the page sideways', async ({ page }) => {
  const table = duel(page);
  const clipped = () =>
    [...document.querySelectorAll('.table button')]
      .filter((button) => {
        const [box, room] = [button, button.closest('.side') ?? document.body].map((it) => it.getBoundingClientRect());
        return box.width > 0 && (box.left < room.left || box.right > room.right || box.bottom > room.bottom);
      })
      .map((button) => button.ariaLabel ?? button.textContent);
  await table.open();
  await page.evaluate(() => (document.documentElement.style.fontSize = '32px'));
  for (const target of ['charge', table.creature('p1'), 'p2-shields', 'pace']) {
    await table.touch(target);
    expect(await page.evaluate(clipped)).toEqual([]);
  }
});

test('a whole game is played by keyboard, and the focus is never lost', async ({ page }) => {
  const table = duel(page);
  const hasFocus = (control) => control.evaluate((it) => it === document.activeElement);
  const placed = () => document.activeElement !== document.body && document.activeElement.checkVisibility();
  async function press(...targets) {
    for (const target of targets) {
      const control = typeof target === 'string' ? page.getByTestId(target) : target;
      const behind = await control.evaluate(
        (it) => document.activeElement.compareDocumentPosition(it) & Node.DOCUMENT_POSITION_PRECEDING,
      );
      for (let tabs = 0; !(await hasFocus(control)); tabs++) {
        expect(tabs).toBeLessThan(40);
        await page.keyboard.press(behind ? 'Shift+Tab' : 'Tab');
      }
      await page.keyboard.press('Enter');
      await expect.poll(() => page.evaluate(placed)).toBe(true);
    }
  }

  await press('new-duel-masters', 'charge', 'charge', 'dismiss');
  await expect(page.getByTestId('charge')).toBeFocused();
  await press('summon-1', 'p1-mana', table.button('Close'));
  await expect(page.getByTestId('p1-mana')).toBeFocused();
  await press('end-turn');
  await expect(page.getByRole('status')).toHaveText(/Player 1 ended the turn.*Player 2 drew 1 card/);
  await press('undo');
  await expect(page.getByRole('status')).toHaveText('Undone: Player 1 ended the turn');
  await press('end-turn', 'end-turn', table.creature('p1'), 'p2-shields');
  await expect(page.getByTestId('next')).toBeFocused();
  await expect(page.locator('[aria-live]')).toHaveText('Player 1: Attack abilities');
  await press('pace', table.button('+1 shield'), 'next');
  for (const left of [1, 0]) {
    await press('end-turn', 'end-turn', table.creature('p1'), 'p2-shields');
    await table.has('p2-shields', left);
    await press('next');
  }
  await press('end-turn', 'end-turn', table.creature('p1'), 'p2-shields', 'next');
  await expect(page.getByRole('heading', { name: 'Player 1 wins' })).toBeFocused();
});
