import { accessible } from './accessible';
import { duel } from './duel';
import { fitsEverywhere } from './fits';
import { expect, test } from './fixtures';

let table;
/** Presses buttons of the top sheet, or of the page, as a keyboard does: without the guard against doubled touches. */
async function press(page, ...targets) {
  for (const target of targets) {
    const sheets = page.getByRole('dialog');
    const within = (await sheets.count()) > 0 ? sheets.last() : page;
    const named = () => within.getByRole('button', { name: target, exact: typeof target === 'string' }).last();
    await (target.press ? target : named()).press('Enter');
  }
}

/** Player 1 has two creatures that can attack, and two mana. */
test.beforeEach(async ({ page }) => {
  table = duel(page);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const turn = ['charge', 'summon-1', 'end-turn', 'end-turn'];
  await press(page, ...['new-duel-masters', ...turn, ...turn].map((id) => page.getByTestId(id)));
});

test('the sheets that the tour leaves out pass axe and fit each size', async ({ page, site }) => {
  async function after(...targets) {
    await press(page, ...targets);
    const sheet = page.getByRole('dialog').last();
    await sheet.waitFor();
    for (const fold of await sheet.locator('details:not([open]) summary').elementHandles()) await fold.press('Enter');
    await fitsEverywhere(page, await sheet.getAttribute('aria-label'));
    await accessible(page);
  }
  await after(page.locator('.step-bar'));
  await after('Catch up');
  await after('Close', page.getByTestId('p2-shields'), '1');
  await after('More', page.getByText('Type, piles'), 'Face up');
  await after(/^Power: \?/);
  await after('Close', 'Close', table.creature('p1'), 'Marker');
  await press(page, 'Close', page.getByTestId('p2-shields'), page.getByTestId('pace'));
  await after('Which…');
  await page.goto(`${site.url}#/order`);
  await after(page.getByRole('button', { name: 'An effect…' }));
  await page.goto(`${site.url}#/reader`);
  await after(page.getByRole('button', { name: 'Paste card text' }));
  await after('Close', 'Must', 'Then', 'Edit clause B');
});

test('“tap them all” leaves a tapped creature tapped, and “untap all” does the same for mana', async ({ page }) => {
  await press(page, table.creature('p1'), 'Tap', table.creature('p1'), 'More', 'Several…', 'Select all', 'Tap');
  for (const n of [0, 1]) await expect(table.creature('p1', n)).toHaveAttribute('data-tapped', 'true');
  await press(page, page.getByTestId('summon-1'), page.getByTestId('p1-mana'), 'Select all', 'Untap', 'Close');
  await expect(page.getByTestId('p1-mana')).toHaveAttribute('data-untapped', '2');
});

test('a marker lasts as long as its button says', async ({ page }) => {
  await press(page, table.creature('p1'), 'Marker', 'Until Player 2’s turn', '+2000');
  await press(page, table.creature('p1'), 'Marker', /^Hyper Mode/, table.creature('p1'), 'Marker');
  const worn = page.getByRole('button', { name: /^Remove/ });
  await expect(worn).toHaveText(['Power +2000 · Until Player 2’s turn', 'Hyper Mode · Until Player 1’s turn']);
  await press(page, 'Close', page.getByTestId('end-turn'), table.creature('p1'), 'Marker');
  await expect(worn).toHaveText(['Hyper Mode · Until Player 1’s turn']);
});

test('an evolution or a spell that was begun is finished at another price from “Play a card”', async ({ page }) => {
  const any = page.locator('.dm-any');
  await press(page, table.creature('p1'), 'Evolve', any, 'Free');
  await expect(table.creature('p1')).toHaveAccessibleName(/1 under it/);
  await press(page, any, /^It evolves/, 'Free', table.creature('p1', 1));
  await expect(table.creature('p1', 1)).toHaveAccessibleName(/1 under it/);
  await press(page, 'Cast', any, 'Free');
  await table.has('p1-graveyard', 1);
  await table.has('p1-battle', 2);
});

test('a rare keyword that a card has is shown without opening a fold', async ({ page }) => {
  const guardman = page.getByRole('button', { name: 'Guardman' });
  await press(page, table.creature('p1'), 'More');
  await expect(guardman).toHaveCount(0);
  await press(page, page.getByText('More keywords'), guardman, 'Close', table.creature('p1'), 'More');
  await expect(guardman).toHaveAttribute('aria-pressed', 'true');
});
