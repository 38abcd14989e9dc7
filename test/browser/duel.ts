import { table as anyTable } from './table';

/** The Duel Masters table as a player meets it. */
export function duel(page) {
  const table = {
    ...anyTable(page),
    button: (name) => page.getByRole('button', { name, exact: typeof name === 'string' }).last(),
    creature: (seat, n = 0) => page.getByTestId(`${seat}-battle`).getByTestId('creature').nth(n),
    order: () =>
      page.getByTestId('effect').evaluateAll((rows) => rows.map(({ dataset }) => `${dataset.n} ${dataset.state}`)),
    effect: (n) => page.locator(`[data-testid=effect][data-n="${n}"]`),
    /** Player 1 has a creature that can attack, on turn 3. */
    async open() {
      await table.touch('new-duel-masters', 'charge', 'summon-1', 'end-turn', 'end-turn');
    },
    async fromMenu(...names) {
      await table.touch(table.button('Menu'), ...names.map(table.button));
      await page.keyboard.press('Escape');
    },
  };
  return table;
}
