import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, offlineReady, saved, serve, test, touch } from './fixtures';
import { LAN_HOST } from './phone';
import { expectMana, startAndCharge, visit } from './stored';

/** Turns a build into a later one: every script gets a new name, and the old files go. */
function deployNextVersion(dist) {
  const assets = readdirSync(path.join(dist, 'assets'));
  const next = (text) => assets.reduce((all, name) => all.replaceAll(name, `next.${name}`), text);
  for (const file of ['index.html', 'sw.js', ...assets.map((name) => `assets/${name}`)]) {
    const text = readFileSync(path.join(dist, file), 'utf8');
    rmSync(path.join(dist, file));
    writeFileSync(path.join(dist, next(file)), next(text).replace(/(index\.html",revision:")/, '$1next'));
  }
  // The page's own script names those files, and its policy names that script.
  const page = readFileSync(path.join(dist, 'index.html'), 'utf8');
  const hash = createHash('sha256')
    .update(/<script>(.*?)<\/script>/s.exec(page)[1])
    .digest('base64');
  writeFileSync(path.join(dist, 'index.html'), page.replace(/sha256-[^']+/, `sha256-${hash}`));
}

const isNext = (page) => page.evaluate(() => document.querySelector('script').src.includes('next.'));

test('a version deployed mid-game reloads nothing unasked, and the game is the same after it', async ({
  page,
}, info) => {
  const dist = info.outputPath('site');
  cpSync('dist', dist, { recursive: true });
  const site = await serve(dist);
  await page.goto(site.url);
  await offlineReady(page);
  await startAndCharge(page);
  await saved(page);
  const other = await page.context().newPage();
  await other.goto(`${site.url}#/`);
  await offlineReady(other);

  deployNextVersion(dist);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await other.getByTestId('update').tap();
  await expect.poll(() => isNext(other).catch(() => false)).toBe(true);
  site.stop();

  await expectMana(page, 1);
  await visit(page, 'games');
  await expect(page.getByTestId('past-game')).toHaveCount(1);
  expect(await isNext(page)).toBe(false);

  await visit(page, '');
  await Promise.all([page.waitForEvent('load'), page.getByTestId('update').tap()]);
  expect(await isNext(page)).toBe(true);
  await touch(page, page.getByRole('link', { name: 'Resume' }));
  await expectMana(page, 1);
  await touch(page, 'undo');
  await expectMana(page, 0);
});

test('from a sub-path, a game is played and relaunched with the server gone', async ({ page }, info) => {
  cpSync('dist', info.outputPath('site/some/path'), { recursive: true });
  const site = await serve(info.outputPath('site'));
  await page.goto(`${site.url}some/path/`);
  await expect(page.getByTestId('offline')).toHaveText('Ready for offline use');
  await offlineReady(page);
  site.stop();
  await startAndCharge(page);
  await saved(page);
  await page.goto(`${site.url}some/path/`);
  await expectMana(page, 1);
});

test('over plain HTTP a game is played and saved, and home says what is missing', async ({ page, site }) => {
  const url = site.url.replace('127.0.0.1', LAN_HOST);
  await page.goto(url);
  await expect(page.getByTestId('offline')).toContainText('need HTTPS');
  await startAndCharge(page);
  await saved(page);
  await page.goto(url);
  await expectMana(page, 1);
});

test('home offers to install when the browser can, and a game asks for lasting storage', async ({ page }) => {
  await page.evaluate(() => {
    window.asked = [];
    navigator.storage.persist = async () => window.asked.push('persist');
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt: () => window.asked.push('install') }));
  });
  await touch(page, page.getByRole('button', { name: 'Install' }));
  await startAndCharge(page);
  expect(await page.evaluate(() => window.asked)).toEqual(['install', 'persist']);
});
