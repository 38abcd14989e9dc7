// Import time, memory and name search of the card library, on the production build: `node test/bench/cards.mjs`.
import { chromium } from '@playwright/test';
import { strToU8, zipSync } from 'fflate';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import os from 'node:os';
import path from 'node:path';
import sirv from 'sirv';
import { runnerImport } from 'vite';

const { launchOptions, PHONE } = (await runnerImport('./test/browser/phone.ts', { configFile: false })).module;

const SLOWDOWN = 4;
const CARDS = 11_130;
const RUNS = Number(process.env.RUNS ?? 3);
const REAL = '../shared/data/cards/en_ocg_octgn_sets.tar.gz';
const QUERIES = ['d', 'dr', 'dragon', 'aqua', 'the dragon of', 'zzz', 'ドラゴン', 'a', 'bol', '12'];

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** A zip of OCTGN sets with 50 made-up cards each. */
function generate(count) {
  const words = ['Aqua', 'Bolt', 'Dragon', 'Faerie', 'Grave', 'Holy', 'Iron', 'Jade', 'Knight', 'Lunar', 'Mist'];
  const card = (n) => {
    const facts = {
      Civilization: ['Light', 'Water', 'Darkness', 'Fire', 'Nature'][n % 5],
      Cost: (n % 9) + 1,
      Type: 'Creature',
      Power: ((n % 12) + 1) * 1000,
      Rules: `{BLOCKER}&#xA;■ When you put this creature into the battle zone, draw ${n} cards.&#xA;■ Whenever this creature attacks, tap one of your opponent's creatures.`,
    };
    const properties = Object.entries(facts).map(([name, value]) => `<property name="${name}" value="${value}"/>`);
    return `<card name="${words[n % 11]} ${n}, the ${words[n % 7]} of ${words[n % 3]}">${properties.join('')}</card>`;
  };
  const sets = {};
  for (let first = 0; first < count; first += 50) {
    const cards = Array.from({ length: Math.min(50, count - first) }, (_, at) => card(first + at));
    sets[`${first}/set.xml`] = strToU8(`<set><cards>${cards.join('\n')}</cards></set>`);
  }
  return zipSync(sets);
}

/** The page's process, which holds its worker too: CPU seconds so far, and its peak memory in MB (Linux only). */
async function usage(session) {
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const { id, cpuTime } = processInfo
    .filter(({ type }) => type === 'renderer')
    .sort((a, b) => b.cpuTime - a.cpuTime)[0];
  const status = existsSync(`/proc/${id}`) ? readFileSync(`/proc/${id}/status`, 'utf8') : '';
  return { cpuTime, peak: /VmHWM:\s*(\d+)/.exec(status)?.[1] / 1000 };
}

async function measure(url, file, count, slowdown) {
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage({ ...PHONE, locale: 'en-US', serviceWorkers: 'block' });
    const [session, cdp] = [await browser.newBrowserCDPSession(), await page.context().newCDPSession(page)];
    await page.goto(`${url}#/cards`);
    await page.locator('[data-testid=card-count][data-count="0"]').waitFor();
    await cdp.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
    const before = await usage(session);
    const start = performance.now();
    await page.getByTestId('card-file').setInputFiles(file);
    await page.evaluate(
      (wanted) =>
        new Promise((done) => {
          const total = document.querySelector('[data-testid=card-count]');
          const check = () => total.dataset.count === `${wanted}` && done();
          new MutationObserver(check).observe(total, { attributes: true });
          check();
        }),
      count,
    );
    const seconds = (performance.now() - start) / 1000;
    const after = await usage(session);
    await cdp.send('HeapProfiler.collectGarbage');
    const heap = (await cdp.send('Runtime.getHeapUsage')).usedSize / 1e6;
    await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
    const busy = async () =>
      (await cdp.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
    const idle = await busy();
    // From the input event until the rows are laid out.
    const searches = await page.evaluate(async (queries) => {
      const field = document.querySelector('input[type=search]');
      const times = [];
      for (const query of [...queries, ...queries]) {
        await new Promise((next) => setTimeout(next, 200));
        const from = performance.now();
        field.value = query;
        field.dispatchEvent(new InputEvent('input', { bubbles: true }));
        document.body.getBoundingClientRect();
        times.push(performance.now() - from);
      }
      return times;
    }, QUERIES);
    const searchCpu = (((await busy()) - idle) * 1000) / searches.length;
    return { seconds, searchCpu, cpu: after.cpuTime - before.cpuTime, peak: after.peak - before.peak, heap, searches };
  } finally {
    await browser.close();
  }
}

const folder = mkdtempSync(path.join(os.tmpdir(), 'tableside-cards-'));
const lists = existsSync(REAL) ? [['OCTGN sets', REAL, CARDS]] : [];
for (const count of [CARDS, CARDS * 10]) {
  const file = path.join(folder, `${count}.zip`);
  writeFileSync(file, generate(count));
  lists.push(['generated', file, count]);
}
const server = createServer(sirv('dist'));
await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
const url = `http://127.0.0.1:${server.address().port}/`;

const table = [];
for (const [list, file, cards] of lists) {
  const slowed = [];
  for (let run = 0; run < RUNS; run++) slowed.push(await measure(url, file, cards, SLOWDOWN));
  // Chromium does not slow a worker down, so the work is also given as CPU time at full speed.
  const { cpu, searchCpu } = await measure(url, file, cards, 1);
  const middle = (figure) => +median(slowed.map((run) => run[figure])).toFixed(1);
  const searches = slowed.flatMap((run) => run.searches);
  table.push({
    list,
    cards,
    'import s': middle('seconds'),
    'CPU s at 1x': +cpu.toFixed(1),
    'peak MB': middle('peak'),
    'kept MB': middle('heap'),
    'search ms': Math.round(median(searches)),
    'search CPU ms at 1x': +searchCpu.toFixed(1),
    'slowest ms': Math.round(Math.max(...searches)),
  });
}
console.table(table);
console.log(`${os.cpus().length} × ${os.cpus()[0].model}, load ${os.loadavg()[1].toFixed(1)}`);
server.close();
rmSync(folder, { recursive: true });
