// Import time, memory and name search of the card library.
import { existsSync, readFileSync } from 'node:fs';
import { importCards, madeUpCards, REAL_SIZE } from './card-list.mjs';
import { median, percentile, report, runs } from './figures.mjs';
import { host, id, launch, openInstalled } from './phone.mjs';

const RUNS = runs(3);
const REAL = '../shared/data/cards/en_ocg_octgn_sets.tar.gz';
const QUERIES = ['the dragon of', 'aqua', 'zzz', 'ドラゴン', 'bol', '12'];
const site = await host('dist');

/** The page's process, which holds its worker too: CPU seconds so far, and its peak memory in MB (Linux only). */
async function usage(session) {
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const { id, cpuTime } = processInfo
    .filter(({ type }) => type === 'renderer')
    .sort((a, b) => b.cpuTime - a.cpuTime)[0];
  const status = existsSync(`/proc/${id}`) ? readFileSync(`/proc/${id}/status`, 'utf8') : '';
  return { cpuTime, peak: /VmHWM:\s*(\d+)/.exec(status)?.[1] / 1000 };
}

async function run(file, count, slowdown) {
  const context = await launch('');
  const { page, cdp, touch, type } = await openInstalled(context, site);
  await touch(page.locator('a[href="#/cards"]'), id('card-count'));
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  const session = await context.browser().newBrowserCDPSession();
  const before = await usage(session);
  const seconds = await importCards(page, file, count);
  const after = await usage(session);
  await cdp.send('HeapProfiler.collectGarbage');
  const heap = (await cdp.send('Runtime.getHeapUsage')).usedSize / 1e6;
  const keys = [];
  for (const query of QUERIES) keys.push(...(await type(page.getByRole('searchbox'), query)));
  await context.close();
  return { seconds, cpu: after.cpuTime - before.cpuTime, peak: after.peak - before.peak, heap, keys };
}

const lists = [
  ...(existsSync(REAL) ? [['OCTGN sets', REAL, REAL_SIZE]] : []),
  ...[REAL_SIZE, REAL_SIZE * 10].map((count) => ['Made up', madeUpCards(count), count]),
];
const table = {};
for (const [list, file, count] of lists) {
  const slowed = [];
  while (slowed.length < RUNS) slowed.push(await run(file, count, 4));
  // Chromium does not slow a worker down, so the work is also given as CPU time at full speed.
  const { cpu } = await run(file, count, 1);
  const middle = (figure) => +median(slowed.map((it) => it[figure])).toFixed(1);
  const keys = slowed.flatMap((it) => it.keys);
  table[`${list}, ${count} cards`] = {
    'import s': middle('seconds'),
    'CPU s at 1×': +cpu.toFixed(1),
    'peak MB': middle('peak'),
    'kept MB': middle('heap'),
    'key ms': Math.round(median(keys)),
    'p95 ms': Math.round(percentile(keys, 95)),
  };
}
report(`Card library: medians of ${RUNS}`, table);
