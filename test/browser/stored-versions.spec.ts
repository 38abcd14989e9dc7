import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures';
import { importText, visit } from './stored';

// Written by the app itself, with each game in mid-play. It must open in every later version: never make it again.
const PLAYED = readFileSync(new URL('backup-v1-played.json', import.meta.url), 'utf8');

test('format 1: every touch of all three games, and the card library, open as they were', async ({ page }) => {
  await expect(await importText(page, PLAYED)).toContainText('Imported');
  const zone = { 'duel-masters': 'p2-shields', 'digimon-alpha': 'p1-points', 'mind-duel': 'p1-life' };
  const { games } = JSON.parse(PLAYED);
  expect(games).toHaveLength(3);
  for (const { record } of games) {
    await visit(page, `play/${record.id}`);
    await expect(page.getByTestId(zone[record.game])).toHaveAttribute('data-count', /^(4|100|3000)$/);
    // Undo passes over a touch that it cannot read, and would then run out early.
    for (let left = record.cursor; left > 0; left--) {
      await expect(page.getByTestId('undo')).toHaveAttribute('aria-disabled', 'false');
      await page.getByTestId('undo').tap();
      await page.waitForTimeout(100);
    }
    await expect(page.getByTestId('undo')).toHaveAttribute('aria-disabled', 'true');
  }
  await visit(page, 'cards');
  await expect(page.getByTestId('card-count')).toHaveAttribute('data-count', '1');
});
