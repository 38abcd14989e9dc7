// The rule search, from each keystroke to the paint of its results.
import { setTimeout as sleep } from 'node:timers/promises';
import { median, percentile, report, runs } from './figures.mjs';
import { host, id, launch, openInstalled } from './phone.mjs';

const RUNS = runs(5);
const QUERIES = [
  'can a tapped creature block',
  'shield triger order',
  '召喚酔いでもブロックできる',
  '護盾觸發的順序',
  '506.3b',
];
const site = await host('dist');

const first = [];
const keys = [];
while (first.length < RUNS) {
  const context = await launch('');
  const { page, touch, type } = await openInstalled(context, site);
  const box = page.getByRole('searchbox');
  // Typed as soon as the field is there, while the rules are still being prepared.
  const [ms] = await Promise.all([
    touch(page.locator('a[href="#/rules"]'), id('rule-result')),
    box.pressSequentially('blocker', { delay: 100 }),
  ]);
  first.push(ms);
  await sleep(3000);
  for (const query of QUERIES) keys.push(...(await type(box, query)));
  await context.close();
}

const spread = (times) => ({
  n: times.length,
  median: Math.round(median(times)),
  p95: Math.round(percentile(times, 95)),
});
report('Rule search, ms', { 'Opening to first results': spread(first), Keystroke: spread(keys) });
