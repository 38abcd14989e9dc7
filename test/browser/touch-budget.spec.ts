// Each test makes exactly the touches that its title allows, and then looks at the board.
import { duel } from './duel';
import { expect, test } from './fixtures';

let table;
test.beforeEach(async ({ page }) => {
  table = duel(page);
  await table.open();
  await table.fromMenu('Quick');
});

test('charge, summon, attack and end the turn: 5 touches', async ({ page }) => {
  await table.touch('charge', 'summon-2', table.creature('p1'), 'p2-shields', 'end-turn');
  await table.has('p1-battle', 2);
  await table.has('p2-shields', 4);
  await table.has('p2-hand', 8);
  await expect(page.getByTestId('p1-mana')).toHaveAttribute('data-untapped', '0');
  await expect(table.creature('p1')).toHaveAttribute('data-tapped', 'true');
  await expect(page.getByTestId('checklist')).toHaveCount(0);
});

test('cast a spell: 2; a common effect: 1, or 1 and the target; say that mana is multicolour: 1', async ({ page }) => {
  await table.touch(table.button('Cast'), 'summon-1');
  await table.has('p1-graveyard', 1);
  await table.touch(table.button('Discard'));
  await table.has('p2-graveyard', 1);
  await table.touch(table.button('To hand'), table.creature('p1'));
  await table.has('p1-battle', 0);
  await table.touch(table.button('+ Mana'));
  await expect(page.getByTestId('p1-mana')).toHaveAttribute('data-untapped', '1');
  await table.touch(table.button('Multi'));
  await expect(page.getByTestId('p1-mana')).toHaveAttribute('data-untapped', '0');
});

test('tap a creature: 2; move a card to any zone: 3; undo: 1; note an effect: 2', async () => {
  await table.touch(table.creature('p1'), table.button('Tap'));
  await expect(table.creature('p1')).toHaveAttribute('data-tapped', 'true');
  await table.touch(table.creature('p1'), table.button('More'), table.button('Shields'));
  await table.has('p1-shields', 6);
  await table.touch('undo');
  await table.has('p1-shields', 5);
  await table.touch(table.button('+ Effect'), table.button('+ Player 2: effect'));
  expect(await table.order()).toEqual(['1 next']);
});

test('break one more shield: 1, and it is remembered; use a shield trigger: 2', async () => {
  await table.touch(table.creature('p1'), 'p2-shields');
  await table.touch(table.button('Break +1'));
  await table.has('p2-shields', 3);
  await table.touch('end-turn', 'end-turn', table.creature('p1'), 'p2-shields');
  await table.has('p2-shields', 1);
  await table.touch(table.button('Creature'), 'next');
  await table.has('p2-battle', 1);
  expect(await table.order()).toEqual(['2 next']);
});

test('a G-Strike stops a creature: 2', async () => {
  await table.touch(table.creature('p1'), 'p2-shields');
  await table.touch(table.button('G-Strike'), table.creature('p1'));
  await expect(table.creature('p1')).toHaveAccessibleName(/Cannot attack/);
});

test('evolve: 3; play a card free from any zone, on the other player’s turn: 3', async ({ page }) => {
  await table.touch(table.creature('p1'), table.button('Evolve'), 'summon-1');
  await expect(table.creature('p1')).toHaveAccessibleName(/1 under it/);
  const theirs = page.getByRole('region', { name: 'Player 2' }).getByRole('button', { name: 'Play a card…' });
  await table.touch(theirs, table.button('Deck'), table.button('Free'));
  await table.has('p2-battle', 1);
  await table.has('p2-deck', 28);
});

test('cross a cross gear: 3', async ({ page }) => {
  await table.touch('charge', page.locator('.dm-any'), table.button('Cross gear'), table.button('1'));
  await table.touch('element', table.button('Cross'), table.creature('p1'));
  await expect(page.getByTestId('element')).toHaveAccessibleName(/on Creature/);
  await expect(page.getByTestId('p1-mana')).toHaveAttribute('data-untapped', '0');
});

test('Revolution Change: 3 beyond the attack', async () => {
  await table.touch(
    table.creature('p1'),
    table.button('Declare'),
    'p2-shields',
    table.button('Revolution Change'),
    'next',
  );
  await expect(table.creature('p1')).toHaveAttribute('data-tapped', 'true');
  await expect(table.creature('p1')).not.toHaveAccessibleName(/cost 1/);
});

test('catching up is one step to undo, and the deck takes up the difference', async () => {
  await table.touch(table.button('Menu'), table.button('Catch up'));
  await table.touch(table.button('More: Player 2: Mana'), table.button('More: Player 2: Mana'), table.button('Apply'));
  await table.has('p2-mana', 2);
  await table.has('p2-deck', 27);
  await table.touch('undo');
  await table.has('p2-mana', 0);
});
