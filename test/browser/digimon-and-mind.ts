// The Digimon Alpha and Mind Duel tables as a player meets them, by finger or by keyboard.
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
    card: (seat, n = 0) => page.locator(`.side.${seat}`).locator('.da-card, .md-card').nth(n),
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

const times = (n, ...targets) => Array(n).fill(targets).flat();

/** Every screen and sheet of each game, with the touches that lead to it from the one before. */
function tour(page, game) {
  const { part, card } = table(page);
  const [menu, bar, tool] = [part('.menu'), part('.step-bar'), `#/${game}/battle`];
  const concede = [menu, part('.danger', 1)];
  if (game === 'digimon-alpha')
    return {
      opening: [],
      'too many cards': times(4, 'set-digimon'),
      'costs and first speed': ['dismiss', 'set-option', 'next', ...times(3, 'set-digimon'), 'next'],
      'cost sheet': ['over-cost'],
      'the other cost': [13],
      burst: ['next'],
      'speed sheet': ['next', part('.da-above .outline')],
      act: [7, 'speed-5', 'speed-4', 'speed-6', 'speed-5', 'speed-2'],
      'round sheet': ['order'],
      supporters: ['Escape', 'alpha', card('p1', 1)],
      defend: ['alpha-go'],
      commands: [card('p2'), card('p2', 1)],
      'battle type': ['p1-uses'],
      compare: [part('.chips .button', 1), 'next'],
      power: ['p1-power'],
      delete: [5, part('.keypad .button', 10), part('.primary'), 'p2-power', 3, part('.primary'), 'next'],
      'later round': ['next', 'end-round'],
      evolve: [card('p1'), 'next', 'next'],
      'card sheet': ['speed-6', 'edit', card('p1')],
      'options sheet': ['Escape', 'p1-options'],
      'points sheet': ['Escape', 'p2-points'],
      'pile sheet': ['Escape', 'p1-deck'],
      menu: [...times(16, part('.stepper button', 1)), part('.chips .button', 1), menu],
      'catch up': [part('.sheet-body > .button:not(.outline)')],
      'short burst': ['Escape', bar, part('.chips .button', 1), 'set-option', 'next', 'next', 'over-cost', 18],
      discard: ['next', 'end-round'],
      lifespan: ['discard-1'],
      winner: concede,
      'tool: start': [tool, part('.page .chips .button')],
      'tool: defend': ['open-player'],
      'tool: battle': ['defend'],
      'tool: result': ['p2-deleted'],
    };
  const [playCard, chosen] = [part('.md-ordinary .button'), part('.md-actions:not([hidden]) .button', 1)];
  return {
    opening: [],
    board: ['summon-physical', 'summon-magic', 'end-turn', 'summon-physical'],
    chosen: [card('p2')],
    'no battle': [card('p1', 1)],
    'value sheet': ['dismiss', card('p1')],
    answer: [2700, 2600],
    calculate: ['next'],
    'play sheet': [playCard],
    'physical card': ['p1-play-physical'],
    'change sheet': ['do-change'],
    adjust: [100],
    'result sheet': ['pace', part('.md-verdict .button')],
    'last step': ['Escape'],
    'after a battle': ['next'],
    'quick tray': ['summon-physical'],
    'chain of two': ['p2-play-magic', playCard, 'p1-play-magic', part('.md-effects .outline')],
    'target sheet': ['do-remove', part('.chips > :last-child')],
    'damage sheet': ['Escape', 'do-life'],
    'summon sheet': ['Escape', 'do-summon'],
    'character sheet': ['Escape', 'do-barrier', 'next', 'boost-800', card('p2'), chosen],
    'life sheet': ['Escape', 'end-turn', 'p1-life'],
    'hand sheet': ['Escape', 'p1-hand'],
    'deck sheet': ['Escape', 'p1-deck'],
    'abyss sheet': [part('[data-repeat] .button', 1), 'Escape', 'p1-abyss'],
    'phase sheet': ['Escape', bar],
    'catch up': [part('.sheet-body > .button')],
    menu: ['Escape', menu],
    'assumed rules': [part('.sheet-body > .row:not(:first-child) > .button', 1)],
    'direct attack': ['Escape', card('p1')],
    crowd: [part('.md-actions:not([hidden]) .button'), ...times(3, 'summon-physical', 'summon-magic')],
    winner: concede,
    tool: [tool, 'next', 'next', 2700, 2400],
  };
}

/** Goes to each screen of the tour in turn, and calls `look` there. */
export async function takeTour(page, game, look) {
  const { use } = table(page);
  await use(`new-${game}`);
  await page.locator('.table').waitFor();
  for (const [screen, targets] of Object.entries(tour(page, game))) {
    for (const target of targets) {
      if (String(target).startsWith('#')) await page.evaluate((hash) => (location.hash = hash), target);
      else await use(target);
    }
    await look(screen);
  }
}
