// First visit, offline relaunch and touch to paint, beside a blank PWA. The two take turns, so load slows both alike.
import { setTimeout as sleep } from 'node:timers/promises';
import { median, report, runs } from './figures.mjs';
import { host, id, launch, open, scratch } from './phone.mjs';

const RUNS = runs(7);
const TOUCHES = 9;
const SLOW = { latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const FAST = { latency: 0, downloadThroughput: -1, uploadThroughput: -1 };

const APPS = {
  blank: { site: await host('test/bench/floor'), ready: '#count', control: '#count', shows: '#count' },
  tableside: {
    site: await host('dist'),
    ready: id('new-duel-masters'),
    starts: true,
    control: id('end-turn'),
    shows: '.step-bar',
  },
};

async function run({ site, ready, starts, control, shows }) {
  const profile = scratch();
  site.offline = false;
  let context = await launch(profile);
  try {
    const code = [];
    context.on('request', (it) => ['document', 'script'].includes(it.resourceType()) && code.push(it.url()));
    const { page, cdp, ms: firstVisit, touch } = await open(context, site.url, ready, SLOW);
    const firstScreen = site.bytes(code);
    await cdp.send('Network.emulateNetworkConditions', { offline: false, ...FAST });
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    if (starts) await page.tap(ready);
    await page.locator(control).waitFor();
    await sleep(1000);

    const touches = [];
    while (touches.length < TOUCHES) touches.push(await touch(page.locator(control)));
    const cached = await page.evaluate(async () => {
      const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return lists.flat().map(({ url }) => url);
    });
    const before = await page.textContent(shows);
    await context.close();

    // A new browser process on the same profile, so the service worker starts cold.
    site.offline = true;
    context = await launch(profile, { offline: true });
    const again = await open(context, site.url, control);
    if ((await again.page.textContent(shows)) !== before) throw new Error('The relaunch opened a different game');
    return {
      'First visit to usable, ms': firstVisit,
      'Offline relaunch into the game, ms': again.ms,
      'Touch to paint, ms': median(touches),
      'First-screen code, kB': firstScreen / 1000,
      'Offline cache, kB': site.bytes(cached) / 1000,
    };
  } finally {
    await context.close();
  }
}

const results = { blank: [], tableside: [] };
for (let round = 0; round < RUNS; round++) for (const name in APPS) results[name].push(await run(APPS[name]));

const figures = Object.keys(results.blank[0]).map((what) => {
  const [blank, ours] = Object.values(results).map((runs) => median(runs.map((it) => it[what])));
  const ratio = what.endsWith('ms') && { ratio: +(ours / blank).toFixed(2) };
  return [what, { blank: +blank.toFixed(1), tableside: +ours.toFixed(1), ...ratio }];
});
report(`Beside a blank PWA: medians of ${RUNS}`, Object.fromEntries(figures));
