// Touch to paint for each thing that players do, on a nearly empty board and on a full one.
import { setTimeout as sleep } from 'node:timers/promises';
import { createTimes, report, runs } from './figures.mjs';
import { host, id, launch, openInstalled } from './phone.mjs';

const RUNS = runs(3);
const site = await host('dist');
const times = createTimes();

/** Each script gets `time(what, target, awaited)`; a target is a test id or a locator. */
const SCRIPTS = {
  async 'Duel Masters'({ page, time, button, fill }) {
    await time('New game', 'new-duel-masters', id('end-turn'));
    await fill({ 'Battle zone': [1, 14], Mana: [2, 19] }, { Deck: 30 });
    const creature = (seat) => page.getByTestId(`${seat}-battle`).getByTestId('creature').first();
    await time('Charge', 'charge');
    await time('Summon', 'summon-1');
    await time('Select a creature', creature('p1'));
    await time('Declare the attack', 'p2-shields');
    for (const step of ['attack abilities', 'their window', 'no block', 'break', 'no trigger', 'end']) {
      await time(`Attack step: ${step}`, 'next');
    }
    await time('End turn', 'end-turn');
    await time('Undo', 'undo');
    await time('Open a sheet', 'p1-mana');
    await time('Close a sheet', button('Close'));
    await time('Open the menu', button('Menu'));
    await time('Open the reference', page.getByRole('link', { name: 'Rules' }), '[type=search]');
  },
  async 'Digimon Alpha'({ time }) {
    await time('New game', 'new-digimon-alpha', id('p1-points'));
    await time('Next step', 'next');
    await time('Undo', 'undo');
  },
  async 'Mind Duel'({ time }) {
    await time('New game', 'new-mind-duel', id('p1-life'));
    await time('End turn', 'end-turn');
    await time('Undo', 'undo');
  },
  async 'Attack steps'({ page, time }) {
    await time('Open', page.locator('a[href="#/attack"]'), id('checklist'));
    for (let step = 0; step < 4; step++) await time('Next step', 'next');
    await time('Open a rule', page.locator('.current .rule-link'), 'dialog article');
  },
  async 'Effect order'({ page, time, large }) {
    await time('Open', page.locator('a[href="#/order"]'), id('add-p1-effect'));
    for (let i = 0; i < (large ? 30 : 1); i++) await page.getByTestId('add-p2-effect').dispatchEvent('click');
    await time('Add an effect', 'add-p1-effect');
    await time('Start it', 'next');
    await time('Finish it', 'effect-done');
  },
};
const HAS_LARGE = ['Duel Masters', 'Effect order'];

async function run(name, large) {
  const context = await launch('');
  const { page, touch } = await openInstalled(context, site);
  const button = (label) => page.getByRole('button', { name: label, exact: true }).last();
  async function time(what, target, awaited) {
    const ms = await touch(typeof target === 'string' ? page.getByTestId(target) : target, awaited);
    times.note(`${name}: ${what}`, large ? 'large' : 'small', ms);
  }
  /** Adds cards through "Catch up": [small, large] of each zone, and then `more` where the board is large. */
  async function fill(zones, more) {
    await button('Menu').dispatchEvent('click');
    await button('Catch up').dispatchEvent('click');
    const wanted = [
      ...Object.entries(zones).map(([zone, n]) => [zone, n[+large]]),
      ...Object.entries(large ? more : {}),
    ];
    for (const player of [1, 2]) {
      for (const [zone, n] of wanted) {
        await button(`More: Player ${player}: ${zone}`).evaluate(
          (it, count) => Array.from({ length: count }, () => it.click()),
          n,
        );
      }
    }
    await button('Apply').dispatchEvent('click');
    await sleep(500);
  }
  await SCRIPTS[name]({ page, time, button, fill, large });
  await context.close();
}

for (const name of Object.keys(SCRIPTS).filter((it) => it.includes(process.env.ONLY ?? ''))) {
  for (let round = 0; round < RUNS; round++) {
    await run(name, false);
    if (HAS_LARGE.includes(name)) await run(name, true);
  }
}
report(`Touch to paint, ms: medians of ${RUNS}`, times.medians());
