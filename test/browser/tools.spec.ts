import { duel } from './duel';
import { expect, test } from './fixtures';

let table;
const orderIs = (...rows) => expect.poll(table.order).toEqual(rows);
test.beforeEach(({ page }) => void (table = duel(page)));

test.describe('the effect order', () => {
  test.beforeEach(({ page }) => table.touch(page.getByRole('link', { name: 'Effect order' })));

  test('qa 40961: a shield trigger resolves in full between the two halves of an effect', async ({ page }) => {
    await table.touch('add-p1-effect', table.effect(1), 'add-p2-shield');
    await orderIs('2 next', '1 resolving');
    await page.reload();
    await table.touch(table.effect(2), 'effect-done');
    await orderIs('1 resolving');
  });

  test('101.4g: a newer shield trigger goes before the rest of its cause, and before an older one', async () => {
    await table.touch('add-p1-shield', 'add-p1-shield', table.effect(1), 'add-p2-shield');
    await orderIs('3 next', '1 resolving', '2 waiting');
    await table.touch(table.effect(3), 'effect-done');
    await orderIs('1 resolving', '2 waiting');
    await table.touch('add-p1-shield', table.effect(4), 'effect-done', 'effect-done');
    await orderIs('2 next');
  });

  test('701.13e: a battle caused by an effect finishes, through Slayer, before an older effect', async () => {
    await table.touch('add-p1-effect', 'add-p1-effect', table.effect(1), table.button('An effect…'));
    await table.touch(table.button('Makes a battle'), table.button('Player 2: Slayer'), 'next', 'add-p1-effect');
    await orderIs('3 next', '1 resolving', '2 waiting');
    await table.touch(table.effect(3), 'effect-done', 'next');
    await orderIs('4 next', '1 resolving', '2 waiting');
    await table.touch(table.effect(4), 'effect-done', 'add-p1-effect');
    await orderIs('2 next', '5 next');
  });

  test('an effect takes the name typed before it, and either player can cast a spell inside it', async ({ page }) => {
    await page.getByRole('textbox').fill('Tide Clerk');
    await table.touch('add-p1-effect', 'add-p1-effect');
    await expect(table.effect(1)).toContainText('Tide Clerk');
    await expect(table.effect(2)).not.toContainText('Tide Clerk');
    await table.touch(table.effect(1), table.button('An effect…'), table.button('Player 2 casts a spell'));
    await expect(table.effect(3)).toContainText('Player 2');
    await orderIs('3 resolving', '1 resolving', '2 waiting');
  });

  test('the turn player’s replacement applies, and a second on the same event is flagged', async ({ page }) => {
    await table.touch(table.button('An effect…'), table.button('Destruction'));
    await table.touch(table.button('Player 2'), table.button('Player 1'));
    await expect(page.getByText('Player 1’s applies')).toBeVisible();
    await table.touch(table.button(/It stays/), table.button('Another replacement'));
    await expect(page.getByTestId('rule-warning')).toContainText('101.5');
  });
});

test('the walkthrough says what follows when the blocker leaves, and leaves a tracked game alone', async ({
  page,
  site,
}) => {
  await table.touch('new-duel-masters', 'charge');
  await page.goto(`${site.url}#/attack`);
  await table.touch('next', 'next', 'next', table.button('A Blocker blocks'));
  await table.touch(table.button('Something left the battle zone'), table.button('The blocker'));
  await expect(page.getByTestId('checklist')).toContainText('no battle and no break');
  await page.reload();
  await table.isAt('cut-short');
  await page.goto(site.url);
  await table.has('p1-mana', 1);
});

test('"Try it" opens a ruling from the reference, and it can be played to its end', async ({ page, site }) => {
  await page.goto(`${site.url}#/rules/qa-40961`);
  await table.touch(page.getByRole('link', { name: 'Try it' }));
  await table.touch('ruling-next');
  await expect(page.getByTestId('effect')).not.toHaveCount(0);
  while (/Show move/.test(await page.getByTestId('ruling-next').textContent())) await table.touch('ruling-next');
  await expect(page.getByTestId('ruling-next')).toHaveText('From the start');
  await table.touch('undo');
  await expect(page.getByTestId('ruling-next')).toContainText('Show move');
});

test('a creature that stays at power 0 at no cost is not asked about again (2010 Advanced 2)', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/order?try=wiki-advanced-2`);
  await table.touch('ruling-next', table.button('It stays, at no cost'), 'next');
  await expect(page.getByTestId('next')).toHaveCount(0);
});

test('a tool tells a screen reader what undo took back', async ({ page, site }) => {
  await page.goto(`${site.url}#/order`);
  await table.touch('add-p1-effect', 'add-p2-effect', 'undo');
  await expect(page.getByRole('status')).toHaveText(/^Undone: .*Player 2/);
});
