import { accessible } from './accessible';
import { expect, saved, test, touch } from './fixtures';
import { expectMana, exported, importText, inStore, rename, startAndCharge, visit } from './stored';

const notice = (page) => page.getByTestId('save-notice');

async function secondTab(page, script) {
  const tab = await page.context().newPage();
  if (script) await tab.addInitScript(script);
  await tab.goto(page.url());
  return tab;
}

test('two tabs on one game follow each other', async ({ page }) => {
  await startAndCharge(page);
  await saved(page);
  const tab = await secondTab(page);
  await expectMana(tab, 1);
  await touch(tab, 'undo');
  await expectMana(page, 0);
  await touch(page, 'charge');
  await expectMana(tab, 1);
});

test('a tab that missed the news cannot overwrite the game', async ({ page }) => {
  await startAndCharge(page);
  await saved(page);
  const stale = await secondTab(page, () => {
    BroadcastChannel.prototype.addEventListener = () => {};
    addEventListener('visibilitychange', (event) => event.stopImmediatePropagation(), true);
  });
  await expectMana(stale, 1);
  await touch(page, 'end-turn');
  await touch(page, 'charge');
  await saved(page);
  await touch(stale, 'undo');
  await expect(notice(stale)).toContainText('Another window was ahead');
  await page.reload();
  for (const tab of [page, stale]) {
    await expectMana(tab, 1);
    await expect(tab.getByTestId('p2-mana')).toHaveAttribute('data-count', '1');
  }
});

test('with the quota full, play and export go on, and saving catches up', async ({ page, site }) => {
  const cdp = await page.context().newCDPSession(page);
  const origin = new URL(site.url).origin;
  await cdp.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await startAndCharge(page);
  await expect(notice(page)).toContainText('storage is full');
  const [strip, table] = [await notice(page).boundingBox(), await page.locator('main').boundingBox()];
  expect([table.y, table.y + table.height]).toEqual([strip.y + strip.height, page.viewportSize().height]);
  expect(JSON.parse(await exported(page)).games[0].record.length).toBe(2);

  await cdp.send('Storage.overrideQuotaForOrigin', { origin });
  await expect(notice(page)).toBeHidden();
  await page.reload();
  await expectMana(page, 1);
});

test('a dropped connection is reopened, and the touch is saved', async ({ page }) => {
  await page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      window.connection = this;
      return transaction.apply(this, args);
    };
  });
  await startAndCharge(page);
  await saved(page);
  await page.evaluate(() => window.connection.close());
  await touch(page, 'undo');
  await saved(page);
  await page.reload();
  await expectMana(page, 0);
});

test('with no IndexedDB a game starts, exports, and is saved once there is one', async ({ page }) => {
  await page.addInitScript(() => {
    if (sessionStorage.back) return;
    const real = indexedDB;
    Object.defineProperty(window, 'indexedDB', { get: () => (sessionStorage.back ? real : undefined) });
  });
  await page.reload();
  await touch(page, page.locator('a[href="#/order"]'));
  await touch(page, 'add-p1-effect');
  await expect(notice(page)).toContainText('Not being saved');
  await visit(page, '');
  await startAndCharge(page);
  await expect(notice(page)).toContainText('Not being saved');
  const file = await exported(page);
  await expect(page.getByRole('dialog')).toContainText('the file is incomplete');
  await accessible(page);

  expect(JSON.parse(file).games[0].record.length).toBe(2);

  await page.evaluate(() => (sessionStorage.back = true));
  await expect(notice(page)).toBeHidden();
  await page.reload();
  await expectMana(page, 1);
});

test('a damaged game is kept, exported and played on from the touch before', async ({ page, site }) => {
  const id = await startAndCharge(page);
  await touch(page, 'end-turn');
  await saved(page);
  await inStore(page, 'touches', 'put', { happened: [], state: { ruined: true } }, [id, 2]);
  await page.goto(site.url);
  await expect(page.getByTestId('recovery')).toContainText('damaged');
  await accessible(page);

  expect(JSON.parse(await exported(page)).games).toMatchObject([{ record: { id }, unreadable: true }]);
  await touch(page, page.getByRole('button', { name: 'Play on from the touch before' }));
  await expectMana(page, 1);
  expect(await inStore(page, 'touches', 'get', [id, 2])).toMatchObject({ state: { ruined: true } });
});

test('a record from a newer version is kept, and every other game opens', async ({ page, site }) => {
  await startAndCharge(page);
  await saved(page);
  await inStore(page, 'matches', 'put', { id: 'future', format: 2, touchedAt: 8e15 });
  await page.goto(site.url);
  await expectMana(page, 1);
  await visit(page, 'play/future');
  await expect(page.getByTestId('recovery')).toContainText('newer Tableside');
  await visit(page, 'games');
  await expect(page.getByTestId('unreadable-game')).toContainText('newer version');
  await accessible(page);

  await expect(await importText(page, await exported(page))).toContainText('1 already here');
});

test('a name that looks like markup stays text, and nothing is asked of another host', async ({ page, site }) => {
  const name = '<img src=x onerror=alert(1)>';
  const elsewhere = [];
  page.on('request', (request) => request.url().includes(new URL(site.url).host) || elsewhere.push(request.url()));
  await page.reload();
  const id = await startAndCharge(page);
  await rename(page, 'Player 1', name);
  for (const address of [`play/${id}`, 'games', `games/${id}`]) {
    await visit(page, address);
    await expect(page.locator('body')).toContainText(name);
    await expect(page.locator('img')).toHaveCount(0);
  }
  expect(elsewhere).toEqual([]);
});

test('the page refuses an inline script', async ({ context, site }) => {
  const page = await context.newPage();
  await page.goto(site.url);
  const ran = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
    return window.ran;
  });
  expect(ran).toBeUndefined();
});
