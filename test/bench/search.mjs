// Times the rule search in a build, at 4x CPU slowdown: npx vite build && node test/bench/search.mjs
import { chromium } from '@playwright/test';
import { preview, runnerImport } from 'vite';

const QUERIES = [
  'can a tapped creature block',
  'shield triger order',
  '召喚酔いでもブロックできる',
  '護盾觸發的順序',
  '506.3b',
];
const RUNS = Number(process.env.RUNS ?? 5);

const { launchOptions, PHONE } = (await runnerImport('./test/browser/phone.ts', { configFile: false })).module;
const server = await preview({ configFile: false, preview: { host: '127.0.0.1', port: 0 } });
const browser = await chromium.launch(launchOptions);

/** Each keystroke's time from its input event to the end of the frame that shows its results. */
function watch() {
  window.keystrokes = [];
  const afterPaint = (then) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = then;
      port2.postMessage(0);
    });
  addEventListener('input', (event) => afterPaint(() => keystrokes.push(performance.now() - event.timeStamp)), true);
}

const figures = { 'first results after opening': [], 'keystroke just after opening': [], 'keystroke to results': [] };
for (let run = 0; run < RUNS; run++) {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: 'block' });
  await page.goto(server.resolvedUrls.local[0]);
  await page.evaluate(watch);
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const keystrokes = () => page.evaluate(() => window.keystrokes.splice(0));
  const opened = await page.evaluate(() => ((location.hash = '#/rules'), performance.now()));
  const box = page.getByRole('searchbox');
  const shown = page.waitForFunction(() => document.querySelector('[data-testid=rule-result]') && performance.now());
  await box.pressSequentially('blocker', { delay: 100 });
  figures['first results after opening'].push((await (await shown).jsonValue()) - opened);
  figures['keystroke just after opening'].push(...(await keystrokes()));
  await page.waitForTimeout(3000);
  for (const query of QUERIES) {
    await box.clear();
    await page.waitForTimeout(300);
    await keystrokes();
    await box.pressSequentially(query, { delay: 120 });
    figures['keystroke to results'].push(...(await keystrokes()));
  }
  await page.close();
}

// Processor time at full speed, which other work on the machine disturbs far less than it does the clock.
const page = await browser.newPage({ ...PHONE, serviceWorkers: 'block' });
await page.goto(`${server.resolvedUrls.local[0]}#/rules?q=blocker`);
await page.getByTestId('rule-result').first().waitFor();
const session = await page.context().newCDPSession(page);
await session.send('Performance.enable', { timeDomain: 'threadTicks' });
const busy = async () =>
  (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
const processorTimes = (figures['processor time of a keystroke, at 1x'] = []);
for (const query of QUERIES) {
  await page.getByRole('searchbox').clear();
  await page.waitForTimeout(600);
  for (const key of query) {
    const before = await busy();
    await page.keyboard.type(key);
    await page.waitForTimeout(150);
    processorTimes.push((await busy()) - before);
  }
}
await browser.close();
await server.close();

const at = (times, share) => Math.round(times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1]);
console.table(
  Object.entries(figures).map(([what, times]) => ({
    what,
    n: times.length,
    'median ms': at(times, 0.5),
    'p95 ms': at(times, 0.95),
    'worst ms': at(times, 1),
  })),
);
