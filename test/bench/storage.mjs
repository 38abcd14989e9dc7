// What storing a lot costs: one ordinary game, against 500 of them, a card library and a game of 3,000 touches.
// Imported games are stored just as played ones are after an hour's rest.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync, gzipSync } from 'node:zlib';
import { importCards, madeUpCards, REAL_SIZE } from './card-list.mjs';
import { createTimes, report, runs } from './figures.mjs';
import { host, id, launch, open, openInstalled, scratch } from './phone.mjs';

const RUNS = runs(5);
const TURNS = 20;
const UNDOS = 4;
const site = await host('dist');
const times = createTimes();

const visit = (page, address) => page.evaluate((hash) => (location.hash = hash), `#/${address}`);

async function exported(page) {
  const [download] = await Promise.all([
    page.waitForEvent('download', { timeout: 0 }),
    page.getByTestId('export').dispatchEvent('click'),
  ]);
  return download.path();
}

async function elapsed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** A backup of one game in which each turn charges and summons. */
async function playOneGame() {
  const context = await launch(scratch());
  const { page } = await openInstalled(context, site);
  const turns = Array.from({ length: TURNS }, () => ['charge', 'summon-1', 'end-turn']);
  for (const control of ['new-duel-masters', ...turns.flat()]) await page.getByTestId(control).dispatchEvent('click');
  await visit(page, 'games');
  const backup = JSON.parse(readFileSync(await exported(page), 'utf8'));
  const { usageDetails } = await page.evaluate(() => navigator.storage.estimate());
  console.log(`A game of ${TURNS} turns takes ${Math.round(usageDetails.indexedDB / 1000)} kB in the database`);
  await context.close();
  return backup;
}

const backup = await playOneGame();
const [game] = backup.games;
const touches = JSON.parse(gunzipSync(Buffer.from(game.history, 'base64url')));
const long = [...Array.from({ length: 3000 - touches.length }, (_, n) => touches[n % touches.length]), ...touches];
const many = [
  ...Array.from({ length: 500 }, (_, n) => ({ ...game, record: { ...game.record, id: `game-${n}`, touchedAt: n } })),
  {
    record: { ...game.record, cursor: long.length - 1, length: long.length },
    history: gzipSync(JSON.stringify(long)).toString('base64url'),
  },
];
const PHONES = [
  { name: '1 game', profile: scratch(), games: [game] },
  { name: '501 games, 11,130 cards', profile: scratch(), games: many, cards: REAL_SIZE },
];

for (const { name, profile, games, cards } of PHONES) {
  const context = await launch(profile);
  const { page } = await openInstalled(context, site);
  await visit(page, 'games');
  const file = { name: 'backup.json', mimeType: '', buffer: Buffer.from(JSON.stringify({ ...backup, games })) };
  const imported = await elapsed(async () => {
    await page.getByTestId('backup-file').setInputFiles(file);
    await page.getByTestId('import-outcome').getByText('Imported').waitFor({ timeout: 0 });
  });
  times.note(name, 'import', imported);
  if (cards) {
    await visit(page, 'cards');
    await importCards(page, madeUpCards(cards), cards);
    await visit(page, 'games');
  }
  await page.getByTestId('past-game').first().waitFor();
  times.note(name, 'export', await elapsed(() => exported(page)));
  await visit(page, `play/${game.record.id}`);
  await page.getByTestId('end-turn').waitFor();
  await context.close();
}

site.offline = true;
// In turn, so that a busy machine slows both alike.
for (let run = 0; run < RUNS; run++) {
  for (const { name, profile } of PHONES) {
    const context = await launch(profile, { offline: true });
    const { page, ms, touch } = await open(context, site.url, id('end-turn'));
    times.note(name, 'relaunch', ms);
    await sleep(1000);
    const time = async (what, target, awaited) => times.note(name, what, await touch(target, awaited));
    const button = (label) => page.getByRole('button', { name: label });
    await time('charge', page.getByTestId('charge'));
    // Back past the touches that a launch reads.
    for (let n = 0; n < UNDOS; n++) await time('undo', page.getByTestId('undo'));
    await touch(button('Menu'));
    for (let n = 1; n < UNDOS; n++) await button(/^Redo/).dispatchEvent('click');
    await time('log', button(/^Log$/), '.log li');
    await visit(page, '');
    await time('past games', page.locator('a[href="#/games"]'), id('past-game'));
    await context.close();
  }
}
report(`Much stored, ms: medians of ${RUNS}, with import and export timed once`, times.medians());
