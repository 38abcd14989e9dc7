// What counts as a touch.
import { duel } from './duel';
import { expect, test } from './fixtures';

/** Puts a finger on `target`, slides it by each of `moves` in turn, and lifts it. */
async function slide(page, target, ...moves) {
  const cdp = await page.context().newCDPSession(page);
  const { x, y, width, height } = await target.boundingBox();
  const at = (dy) => [{ x: x + width / 2, y: y + height / 2 + dy }];
  await cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
  for (const dy of moves) await cdp.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(dy) });
  await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await page.waitForTimeout(400);
}

test('a finger that wobbles charges once, and one that slides away charges nothing', async ({ page }) => {
  const table = duel(page);
  await table.touch('new-duel-masters');
  await slide(page, page.getByTestId('charge'), -30, -80);
  await table.has('p1-mana', 0);
  await slide(page, page.getByTestId('charge'), 3, -4);
  await table.has('p1-mana', 1);
  await expect(page.getByTestId('rule-warning')).toBeHidden();
});

test('a button answers while the other player’s finger rests on the table', async ({ page }) => {
  const table = duel(page);
  await table.touch('new-duel-masters');
  const cdp = await page.context().newCDPSession(page);
  const { x, y } = await page.getByTestId('charge').boundingBox();
  const [resting, charging] = [
    { id: 1, x: 200, y: 320 },
    { id: 2, x: x + 20, y: y + 20 },
  ];
  await cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [resting] });
  await cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [resting, charging] });
  await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [charging] });
  await table.has('p1-mana', 1);
});

test('scrolling a sheet down and back presses no button in it', async ({ page }) => {
  const table = duel(page);
  await table.touch('new-duel-masters', table.button('Menu'));
  await slide(page, table.button('Catch up'), -20, -60, -20, 0);
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Menu');
});

test('a name is kept when a button is touched in the middle of typing it', async ({ page }) => {
  const table = duel(page);
  await table.touch('new-duel-masters', table.button('Menu'));
  await page.getByRole('textbox').first().pressSequentially('Aki');
  await table.touch(table.button('Close'));
  await expect(page.locator('.step-bar')).toContainText('Aki');
});
