import { accessible } from './accessible';
import { expect, offlineReady, saved, test, touch } from './fixtures';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const inSheet = (page, name) => button(page.getByRole('dialog').last(), name);
const character = (page, seat, index = 0) => page.locator(`.side.${seat}`).getByTestId('character').nth(index);
const count = (page, id, n) => expect(page.getByTestId(id)).toHaveAttribute('data-count', String(n));
const step = (page, id) => expect(page.getByTestId('checklist')).toHaveAttribute('data-step', id);

/** Touches test ids and locators in turn. A number is that key of the open keypad. */
async function touches(page, ...targets) {
  for (const target of targets)
    await touch(page, typeof target === 'number' ? inSheet(page, String(target)).first() : target);
}

test('a game is played to a win offline, through an adjust phase, a reload and an undo', async ({ page, site }) => {
  await offlineReady(page);
  site.stop();
  await page.reload();
  await touches(page, 'new-mind-duel', 'summon-physical', 'end-turn', 'summon-physical', 'end-turn');
  await count(page, 'p1-deck', 29);
  await accessible(page);

  await touches(page, character(page, 'p1'), character(page, 'p2'), 2700, 2600);
  await step(page, 'answer');
  await touches(page, 'next', button(page, 'Card…'), 'p2-play-physical', 'do-change', 500);
  await step(page, 'adjust');
  await saved(page);
  await page.reload();
  await expect(page.getByTestId('verdict')).toContainText(
    'Player 1’s character is destroyed; Player 1 takes 400 damage',
  );
  await accessible(page);
  await touches(page, 'pace', 'next');
  await count(page, 'p1-life', 2600);
  await count(page, 'p1-abyss', 1);

  await touches(page, 'end-turn', character(page, 'p2'), 'p1-life');
  await expect(page.getByTestId('verdict')).toContainText('Assumed: A direct attack deals the full value');
  await touches(page, 'next');
  await expect(page.getByTestId('winner')).toHaveAttribute('data-player', 'p2');
  await touches(page, 'undo');
  await count(page, 'p1-life', 2600);
  await step(page, 'calculate');
});

test('physical cannot attack magic until a mind card switches it, and the battle can be rechecked', async ({
  page,
}) => {
  await touches(page, 'new-mind-duel', 'summon-magic', 'end-turn', 'summon-physical');
  await touches(page, character(page, 'p2'), character(page, 'p1'));
  await expect(page.getByTestId('rule-warning')).toContainText('cannot battle');
  await touches(page, 'dismiss', button(page, 'Cancel'), 'p2-play-mind', 'do-switch', inSheet(page, 'Apply'));
  await touches(page, character(page, 'p2'), character(page, 'p1'), 5, 2, 'pace', 'next', 'next');
  await count(page, 'p1-mind', 17);

  await touches(page, button(page, 'Recheck'));
  await step(page, 'adjust');
  await count(page, 'p1-mind', 20);
  await touches(page, button(page, 'Change the result'), inSheet(page, 'A mind battle only deals damage'), 'next');
  await count(page, 'p1-mind', 17);
  await expect(character(page, 'p1')).toBeVisible();
});

test('the chain shows the answer first, and a negated card goes to the Abyss', async ({ page }) => {
  await touches(page, 'new-mind-duel', 'p1-play-magic', button(page, 'Answer…'), 'p2-play-magic');
  await expect(page.locator('[data-testid=effect][data-state=next]')).toHaveAttribute('data-n', '2');
  await accessible(page);
  await touches(page, 'do-negate');
  await expect(page.getByTestId('effect')).toHaveCount(0);
  await count(page, 'p1-abyss', 1);
  await count(page, 'p2-abyss', 1);
});

test('catching up takes cards from the deck, as one step to undo', async ({ page }) => {
  await touches(page, 'new-mind-duel', 'p1-abyss', inSheet(page, 'Catch up'));
  await touches(page, button(page, 'More: Player 1: Abyss'), button(page, 'More: Player 2: Hand'));
  await accessible(page);
  await touches(page, 'catch-up-apply');
  await count(page, 'p1-deck', 29);
  await count(page, 'p2-hand', 5);
  await touches(page, 'undo');
  await count(page, 'p1-deck', 30);
  await count(page, 'p2-hand', 4);
});

test('a named character is offered with its value the next time', async ({ page }) => {
  await touches(
    page,
    'new-mind-duel',
    'summon-physical',
    'summon-physical',
    character(page, 'p1'),
    button(page, 'Details'),
  );
  await touches(page, inSheet(page, '? physical attack'), 2700);
  await page.getByLabel('Card name').fill('Grudge King');
  await accessible(page);
  await touches(page, inSheet(page, 'Close'), character(page, 'p1', 1), button(page, 'Details'));
  await page.getByLabel('Card name').fill('grud');
  await touches(page, inSheet(page, 'Grudge King'), inSheet(page, 'Close'));
  await expect(character(page, 'p1', 1)).toHaveAttribute('data-value', '2700');
});

test('the battle checklist works without a game', async ({ page, site }) => {
  await page.goto(`${site.url}#/mind-duel/battle`);
  await touches(page, 'next', 'next', 2700, 2400);
  await expect(page.getByTestId('verdict')).toContainText('Player 2 takes 300 damage');
  await accessible(page);
  await touches(page, button(page, 'Magic').last());
  await expect(page.getByRole('heading', { name: 'No battle' })).toBeVisible();
  await touches(page, button(page, 'None'));
  await expect(page.getByTestId('verdict')).toContainText('Player 2 takes 2700 damage');
});

test('a typical turn takes eight touches at the quick pace', async ({ page }) => {
  await touches(page, 'new-mind-duel', 'summon-physical', 'end-turn');
  await page.evaluate(() => localStorage.setItem('tableside.mind-pace', 'quick'));
  await saved(page);
  await page.reload();
  await touches(page, 'summon-physical', 'p2-play-physical', 'boost-800');
  await touches(page, character(page, 'p1'), 2000, 2400, 'next', 'end-turn');
  await count(page, 'p1-life', 2600);
  await expect(character(page, 'p2')).toHaveAttribute('data-value', '2000');
});

test('a battle is overruled in one touch, and Edit opens a character that a touch would attack', async ({ page }) => {
  await touches(page, 'new-mind-duel', 'summon-physical', 'end-turn', 'summon-physical', 'edit', character(page, 'p1'));
  await touches(page, inSheet(page, 'Close'), character(page, 'p1'), 2700, 2400, 'next', 'instead-spared');
  await count(page, 'p1-life', 2700);
  await expect(page.getByTestId('character')).toHaveCount(2);
});

test('a chosen deck sets the deck count and offers its cards', async ({ page, site }) => {
  await page.goto(`${site.url}#/decks?game=mind-duel`);
  await page.getByTestId('deck-text').fill('12 Grudge King\n8 Mirror Ward');
  await touches(page, page.getByRole('button', { name: /^Save/ }));
  await page.goto(`${site.url}#/`);
  await touches(page, 'new-mind-duel', button(page, 'Menu'));
  await page.getByLabel('Deck: Player 1').selectOption({ index: 1 });
  await count(page, 'p1-deck', 15);
  await touches(page, inSheet(page, 'Close'), 'summon-magic', inSheet(page, 'Grudge King'));
  await expect(character(page, 'p1')).toContainText('Grudge King');
  await touches(page, 'p1-play-mind', inSheet(page, 'Mirror Ward'));
  await expect(page.getByTestId('effect')).toContainText('Mirror Ward');
});
