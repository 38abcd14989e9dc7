// What storing a lot costs: one ordinary game, against 500 of them with a game of 3,000 touches on the table.
import { chromium, test } from '@playwright/test';
import { gunzipSync, gzipSync } from 'node:zlib';
import { offlineReady, saved, serve } from '../browser/fixtures';
import { launchOptions, PHONE } from '../browser/phone';
import { exported, importText, visit } from '../browser/stored';

const RUNS = Number(process.env.RUNS ?? 7);
const TURN = ['charge', 'summon-1', 'end-turn'];
const TURNS = 20;

async function openPhone(site, name) {
  const context = await chromium.launchPersistentContext(test.info().outputPath(name), { ...launchOptions, ...PHONE });
  context.setDefaultTimeout(0);
  const [page] = context.pages();
  await page.addInitScript(() => {
    window.drawn = async (selector) => {
      while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      return performance.now();
    };
    window.launched = window.drawn('[data-testid="p1-mana"]');
  });
  await page.goto(site.url);
  await offlineReady(page);
  const cdp = await context.newCDPSession(page);
  return { context, page, slow: (rate) => cdp.send('Emulation.setCPUThrottlingRate', { rate }) };
}

const timeTouch = (page, target, until) =>
  page.evaluate(
    async ([control, result]) => {
      const start = performance.now();
      document.querySelector(control).click();
      return (await window.drawn(result)) - start;
    },
    [target, until],
  );

async function elapsed(work) {
  const start = performance.now();
  await work();
  return Math.round(performance.now() - start);
}

const median = (values) => Math.round(values.toSorted((a, b) => a - b)[values.length >> 1]);

test('storage', async () => {
  const site = await serve();
  const [source, small, large] = await Promise.all(['source', 'small', 'large'].map((name) => openPhone(site, name)));
  await source.page.getByTestId('new-duel-masters').click();
  for (const id of Array(TURNS).fill(TURN).flat()) await source.page.getByTestId(id).dispatchEvent('click');
  await saved(source.page);
  await visit(source.page, 'games');
  const backup = JSON.parse(await exported(source.page));
  await source.context.close();

  const [game] = backup.games;
  const json = gunzipSync(Buffer.from(game.history, 'base64url'));
  const touches = JSON.parse(json);
  console.log(`A game of ${TURNS} turns: ${touches.length} touches, ${Math.round(json.length / 1000)} kB as JSON`);
  const long = [...Array.from({ length: 3000 - touches.length }, (_, n) => touches[n % touches.length]), ...touches];
  const many = [
    ...Array.from({ length: 500 }, (_, n) => ({ ...game, record: { ...game.record, id: `game-${n}`, touchedAt: n } })),
    {
      record: { ...game.record, cursor: long.length - 1, length: long.length },
      history: gzipSync(JSON.stringify(long)).toString('base64url'),
    },
  ];

  const cases = [
    { name: '1 game', ...small, games: [game], times: {}, once: {} },
    { name: '501 games', ...large, games: many, times: {}, once: {} },
  ];
  for (const { page, slow, games, once } of cases) {
    await slow(4);
    once.import = await elapsed(async () =>
      (await importText(page, JSON.stringify({ ...backup, games }))).getByText('Imported').waitFor(),
    );
    once.export = await elapsed(async () => {
      await Promise.all([page.waitForEvent('download'), page.getByTestId('export').dispatchEvent('click')]);
    });
    await page.goto(site.url);
    await page.evaluate(() => window.launched);
  }
  // In turn, so that a busy machine slows both alike.
  for (let run = 0; run < RUNS; run++)
    for (const { page, times } of cases) {
      const note = (what, ms) => (times[what] ??= []).push(ms);
      await page.goto(site.url);
      note('relaunch', await page.evaluate(() => window.launched));
      await page.waitForTimeout(1000);
      note('touch', await timeTouch(page, '[data-testid="charge"]', 'main'));
      await saved(page);
      note('undo', await timeTouch(page, '[data-testid="undo"]', 'main'));
      await visit(page, '');
      await page.getByTestId('offline').waitFor();
      note('past games', await timeTouch(page, 'a[href="#/games"]', '[data-testid="past-game"]'));
    }

  const row = ({ times, once }) => ({
    ...Object.fromEntries(Object.entries(times).map(([what, samples]) => [what, median(samples)])),
    ...once,
  });
  console.log(`Milliseconds at 4× CPU slowdown: medians of ${RUNS}, with import and export timed once`);
  console.table(Object.fromEntries(cases.map((it) => [it.name, row(it)])));
  for (const { context } of cases) await context.close();
  site.stop();
});
