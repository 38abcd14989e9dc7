import { accessible } from './accessible';
import { table } from './table';
import { expect, offlineReady, saved, test } from './fixtures';

test('a game is played to a win offline, through an adjust phase, a reload and an undo', async ({ page, site }) => {
  const { touch, button, card, has, isAt } = table(page);
  await offlineReady(page);
  site.stop();
  await page.reload();
  await touch('new-mind-duel', 'summon-physical', 'end-turn', 'summon-physical', 'end-turn');
  await has('p1-deck', 29);

  await touch(card('p1'), card('p2'), 2700, 2600);
  await isAt('answer');
  await touch('next', button('Card…'), 'p2-play-physical', 'do-change', 500);
  await isAt('adjust');
  await saved(page);
  await page.reload();
  await expect(page.getByTestId('verdict')).toContainText(
    'Player 1’s character is destroyed; Player 1 takes 400 damage',
  );
  await touch('pace', 'next');
  await has('p1-life', 2600);
  await has('p1-abyss', 1);

  await touch('end-turn', card('p2'), 'p1-life');
  await expect(page.getByTestId('verdict')).toContainText('Assumed: A direct attack deals the full value');
  await touch('next');
  await expect(page.getByTestId('winner')).toHaveAttribute('data-player', 'p2');
  await touch('undo');
  await has('p1-life', 2600);
  await isAt('calculate');
});

test('a turn of summon, +800, attack, one new value and end takes 5 touches at the quick pace', async ({ page }) => {
  const { touch, use, card, has } = table(page);
  await use('new-mind-duel', 'summon-physical', card('p1'), 'p2-life', 2400, 'pace', 'next', 'apply-end-turn');
  await touch('summon-physical', 'boost-800', card('p1'), 2000, 'apply-end-turn');
  await has('p1-life', 2600);
  await has('p2-abyss', 1);
  await expect(page.locator('.step-bar')).toContainText('Player 1 · turn 3');
  await expect(card('p2')).toHaveAttribute('data-value', '2000');
});

test('a whole game of Mind Duel is played by keyboard, by names and announcements', async ({ page }) => {
  const { press, button, announces } = table(page);
  await press('new-mind-duel', button('Summon physical'), button('End turn'));
  await announces('Player 2 · turn 2');
  await press(button('Summon physical'), button('Physical card'));
  await announces('Chain of 1: Player 2 · Physical card');
  await press('boost-800', button('Physical #1, physical attack unknown, touch to attack'), 2000, 2400);
  await announces(/^Player 1: Any card in answer\? · Player 1’s character is destroyed; Player 1 takes 400 damage/);
  await expect(button('No card')).toBeFocused();
  await press('next', 'next', 'next');
  await expect(button('Physical #2, physical attack 2800, Has attacked')).toBeFocused();
  for (const life of [2600, 600]) {
    await press('end-turn', 'end-turn', button('Physical #2, physical attack 2000'));
    await press(button(`Attack directly, Player 1: ${life} Main life`), 'next', 'next', 'next');
  }
  await expect(page.getByRole('heading', { name: 'Player 2 wins' })).toBeFocused();
});

test('ending a turn, choosing an attacker and changing pace rebuild no Mind Duel control', async ({ page }) => {
  const { use, button, card, removedBy } = table(page);
  await use('new-mind-duel', 'summon-physical');
  expect(await removedBy('end-turn', 'summon-physical', card('p2'), button('Cancel'))).toEqual([]);
  await use(card('p1'), 2700, 2400, 'next');
  expect(await removedBy('pace', 'pace', 'next')).toEqual([]);
});

test('physical cannot attack magic until a mind card switches it, and the battle can be rechecked', async ({
  page,
}) => {
  const { use, button, card, has, isAt } = table(page);
  await use('new-mind-duel', 'summon-magic', 'end-turn', 'summon-physical', card('p2'), card('p1'));
  await expect(page.getByTestId('rule-warning')).toContainText('cannot battle');
  await use('dismiss', button('Cancel'), 'p2-play-mind', 'do-switch', button('Apply'));
  await use(card('p2'), card('p1'), 5, 2, 'pace', 'next', 'next');
  await has('p1-mind', 17);

  await use(button('Recheck'));
  await isAt('adjust');
  await has('p1-mind', 20);
  await use(button('Change the result'), button('A mind battle only deals damage'), 'next');
  await has('p1-mind', 17);
  await expect(card('p1')).toBeVisible();
});

test('the chain shows the answer first, and a negated card goes to the Abyss', async ({ page }) => {
  const { use, button, has } = table(page);
  await use('new-mind-duel', 'p1-play-magic', button('Answer…'), 'p2-play-magic');
  await expect(page.locator('[data-testid=effect][data-state=next]')).toHaveAttribute('data-n', '2');
  await use('do-negate');
  await expect(page.getByTestId('effect')).toHaveCount(0);
  await has('p1-abyss', 1);
  await has('p2-abyss', 1);
});

test('catching up takes cards from the deck, as one step to undo', async ({ page }) => {
  const { use, button, has } = table(page);
  await use('new-mind-duel', 'p1-abyss', button('Catch up'), button('More: Player 1: Abyss'));
  await use(button('More: Player 2: Hand'), 'catch-up-apply');
  await has('p1-deck', 29);
  await has('p2-hand', 5);
  await use('undo');
  await has('p1-deck', 30);
  await has('p2-hand', 4);
});

test('a named character is offered with its value the next time', async ({ page }) => {
  const { touch, use, button, card } = table(page);
  await use('new-mind-duel', 'summon-physical', 'summon-physical', card('p1'), button('Details'));
  await use(button('? physical attack'), 2700);
  await page.getByLabel('Card name').fill('Grudge King');
  await touch(button('Close'), card('p1', 1), button('Details'));
  await page.getByLabel('Card name').fill('grud');
  await touch(button('Grudge King'), button('Close'));
  await expect(card('p1', 1)).toHaveAttribute('data-value', '2700');
});

test('the battle checklist works without a game', async ({ page, site }) => {
  const { use, button } = table(page);
  await page.goto(`${site.url}#/mind-duel/battle`);
  await use('next', 'next', 2700, 2400);
  await expect(page.getByTestId('verdict')).toContainText('Player 2 takes 300 damage');
  await use(button('Magic').last());
  await expect(page.getByRole('heading', { name: 'No battle' })).toBeVisible();
  await use(button('None'));
  await expect(page.getByTestId('verdict')).toContainText('Player 2 takes 2700 damage');
});

test('a battle is overruled in one touch, and Edit opens a character that a touch would attack', async ({ page }) => {
  const { use, button, card, has } = table(page);
  await use('new-mind-duel', 'summon-physical', 'end-turn', 'summon-physical', 'edit', card('p1'));
  await use(button('Close'), card('p1'), 2700, 2400, 'next', 'instead-spared');
  await has('p1-life', 2700);
  await expect(page.getByTestId('character')).toHaveCount(2);
});

test('a chosen deck sets the deck count and offers its cards', async ({ page, site }) => {
  const { touch, use, button, card, has } = table(page);
  await page.goto(`${site.url}#/decks?game=mind-duel`);
  await page.getByTestId('deck-text').fill('12 Grudge King\n8 Mirror Ward');
  await touch(button(/^Save/));
  await page.goto(`${site.url}#/`);
  await use('new-mind-duel', button('Menu'));
  await page.getByLabel('Deck: Player 1').selectOption({ index: 1 });
  await has('p1-deck', 15);
  await use(button('Close'), 'summon-magic');
  await accessible(page);
  await use(button('Grudge King'));
  await expect(card('p1')).toContainText('Grudge King');
  await use('p1-play-mind', button('Mirror Ward'));
  await expect(page.getByTestId('effect')).toContainText('Mirror Ward');
});

test('an attack that a card allows asks for the printed value, and a raised card shows its sum', async ({ page }) => {
  const { touch, use, button, card } = table(page);
  await use('new-mind-duel', 'summon-physical', 'end-turn', 'summon-physical', 'p2-play-physical', button(/\+500/));
  await touch(card('p2'), 'attack-player', button('A card allows it'));
  await expect(page.getByRole('dialog')).toContainText('printed physical attack');
  await touch(1200);
  await expect(card('p2')).toHaveAttribute('data-value', '1700');
  await expect(card('p2')).toContainText('1200+500');
});
