import { duel } from './duel';
import { expect, test } from './fixtures';

test('a whole game is played by keyboard, and the focus is never lost', async ({ page }) => {
  const table = duel(page);
  const { press } = table;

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
  await press('pace', table.button('Break +1'), 'next');
  for (const left of [1, 0]) {
    await press('end-turn', 'end-turn', table.creature('p1'), 'p2-shields');
    await table.has('p2-shields', left);
    await press('next');
  }
  await press('end-turn', 'end-turn', table.creature('p1'), 'p2-shields', 'next');
  await expect(page.getByRole('heading', { name: 'Player 1 wins' })).toBeFocused();
});
