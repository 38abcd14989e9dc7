import { gunzipSync, gzipSync } from 'node:zlib';
import { accessible } from './accessible';
import { expect, saved, serve, test, touch } from './fixtures';
import { expectMana, exported, importText, inStore, rename, startAndCharge, visit } from './stored';

const button = (page, name) => page.getByRole('button', { name });

test('a new game leaves the last one to rename, delete, bring back and resume', async ({ page }) => {
  await startAndCharge(page);
  await visit(page, '');
  await touch(page, 'new-duel-masters');
  await expectMana(page, 0);
  await visit(page, 'games');
  const games = page.getByTestId('past-game');
  await touch(page, games.nth(1).getByRole('button'));
  await page.getByLabel('Title').pressSequentially('Shop final');
  await accessible(page);
  await touch(page, button(page, 'Delete'));
  await expect(games).toHaveCount(1);
  await touch(page, button(page, 'Undo'));
  await expect(games).toHaveCount(2);
  await accessible(page);
  await page.reload();
  await touch(page, page.getByRole('link', { name: 'Shop final' }));
  await expectMana(page, 1);
});

test('stepping through a game shows the board as it was, and changes nothing', async ({ page }) => {
  const id = await startAndCharge(page);
  await touch(page, 'end-turn');
  await visit(page, `games/${id}`);
  await expectMana(page, 0);
  await touch(page, button(page, 'Next touch'));
  await expectMana(page, 1);
  await expect(page.getByTestId('happened')).toContainText('mana');
  await accessible(page);
  await touch(page, button(page, 'Play from here'));
  await touch(page, 'undo');
  await expectMana(page, 0);
  await visit(page, `play/${id}`);
  await expectMana(page, 1);
});

test('a rematch keeps names and the clock, lets the loser start and counts to two', async ({ page }) => {
  async function playerTwoConcedes() {
    await touch(page, button(page, 'Menu'));
    await touch(page, button(page, 'Player 2 concedes'));
  }
  await startAndCharge(page);
  await rename(page, 'Player 1', 'Shobu');
  await touch(page, button(page, 'Menu'));
  await touch(page, page.getByRole('group', { name: 'Round clock' }).getByRole('button', { name: '40' }));
  await page.keyboard.press('Escape');
  await playerTwoConcedes();
  await expect(page.getByTestId('series')).toHaveText('Best of three: Shobu (1–0) Player 2');
  await touch(page, button(page, 'Rematch'));
  await expectMana(page, 0);
  await expect(page.getByRole('timer')).toContainText(/3\d:/);
  await touch(page, 'charge');
  await expect(page.getByTestId('p2-mana')).toHaveAttribute('data-count', '1');
  await playerTwoConcedes();
  await expect(page.getByTestId('series')).toContainText('Won the best of three');
  await visit(page, 'games');
  await expect(page.getByRole('region', { name: 'Wins' }).getByRole('listitem')).toHaveText([
    /Shobu.*2 of 2/,
    /Player 2.*0 of 2/,
    /first.*1 of 2/,
    /second.*1 of 2/,
  ]);
  await accessible(page);
});

test('a backup carries a game and bookmarks to another device, and a damaged one changes nothing', async ({ page }) => {
  await startAndCharge(page);
  await visit(page, 'rules/slayer');
  await touch(page, button(page, 'Bookmark'));
  await visit(page, 'games');
  const file = await exported(page);
  const elsewhere = await serve();
  await page.goto(elsewhere.url);
  await expect(await importText(page, file.slice(0, -30))).toContainText('cut short. Nothing was changed');
  await expect(await importText(page, JSON.stringify({ ...JSON.parse(file), library: 7 }))).toContainText(
    'cards and decks',
  );
  await expect(page.getByTestId('past-game')).toHaveCount(0);
  await accessible(page);

  await expect(await importText(page, file)).toContainText('1 new');
  await page.goto(elsewhere.url);
  await expectMana(page, 1);
  await visit(page, 'rules/slayer');
  await expect(button(page, 'Bookmark')).toHaveAttribute('aria-pressed', 'true');
  elsewhere.stop();
});

test('a game that has rested is packed when the page hides, and can still be undone and played on', async ({
  page,
}) => {
  const id = await startAndCharge(page);
  await touch(page, 'end-turn');
  await touch(page, 'end-turn');
  await saved(page);
  await page.clock.setSystemTime(Date.now() + 86_400_000);
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect.poll(() => inStore(page, 'touches', 'get', [id, 0])).toBeUndefined();
  await page.reload();
  for (const control of ['undo', 'undo', 'undo']) await touch(page, control);
  await expectMana(page, 0);
  await touch(page, 'charge');
  await saved(page);
  await page.reload();
  await expectMana(page, 1);
});

test('a shared link opens as a touch to undo, its names stay text, and a cut link says so', async ({ page }) => {
  const effects = page.getByTestId('effect');
  await visit(page, 'order');
  await touch(page, 'add-p1-effect');
  await touch(page, button(page, 'Share'));
  const link = await page.getByLabel('Link to this situation').inputValue();
  await page.keyboard.press('Escape');
  await touch(page, 'add-p2-effect');

  await page.goto(link.slice(0, -9));
  await expect(page.getByRole('alert')).toContainText('cut short');
  await expect(effects).toHaveCount(2);
  await page.goto(link);
  await expect(effects).toHaveCount(1);
  await touch(page, 'undo');
  await saved(page);
  await page.reload();
  await expect(effects).toHaveCount(2);

  const [address, packed] = link.split('=');
  const shared = JSON.parse(gunzipSync(Buffer.from(packed, 'base64url')));
  const name = '<img src=x onerror=alert(1)>';
  shared.state.effects[0].face = { name };
  await page.goto(`${address}=${gzipSync(JSON.stringify(shared)).toString('base64url')}`);
  await expect(effects).toContainText([name]);
  await expect(page.locator('img')).toHaveCount(0);
});
