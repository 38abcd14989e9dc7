// Touch to paint for each thing that players do, on a nearly empty board and on a full one.
import { setTimeout as sleep } from 'node:timers/promises';
import { createTimes, report, runs } from './figures.mjs';
import { host, id, launch, openInstalled } from './phone.mjs';

const RUNS = runs(3);
const site = await host('dist');
const times = createTimes();

const repeat = (n, ...targets) => Array(n).fill(targets).flat();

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
    await time('Open the reference', page.getByRole('link', { name: 'Rules' }), '.ref-chapter');
  },
  async 'Digimon Alpha'({ time, use, large }) {
    await time('New game', 'new-digimon-alpha', id('p1-points'));
    const setting = [...repeat(large ? 3 : 1, 'set-digimon'), 'next'];
    const lineUp = repeat(2, ...(large ? ['speed-5', 'speed-3', 'speed-1'] : ['speed-5']));
    if (large) await use(...repeat(3, ...setting, ...setting, ...lineUp, 'end-round'));
    await use(...setting, ...setting.slice(0, -2));
    await time('Set a Digimon', 'set-digimon');
    await time('Next step', 'next');
    await use(...lineUp);
    await time('Attack', 'attack-player');
    await time('Undo', 'undo');
    await time('Open a sheet', 'p1-points');
  },
  async 'Mind Duel'({ page, time, use, button, large }) {
    await time('New game', 'new-mind-duel', id('p1-life'));
    const summons = repeat(large ? 5 : 0, 'summon-physical', 'summon-magic');
    await use('summon-physical', ...summons, 'end-turn', ...summons);
    await time('Summon', 'summon-physical');
    await time('End turn', 'end-turn');
    const character = (seat) => page.locator(`.side.${seat} ${id('character')}`).first();
    await time('Choose a character', character('p1'));
    await time('Attack, which opens the keypad', character('p2'));
    await time('Enter a value', button('2700'));
    await button('2400').dispatchEvent('click');
    await time('Next step', 'next');
    await time('Undo', 'undo');
  },
  async 'Effect reader'({ page, time, button }) {
    await time('Open', page.locator('a[href="#/reader"]'), id('undo'));
    await time('Add a clause', button('Must'));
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
const HAS_LARGE = ['Duel Masters', 'Digimon Alpha', 'Mind Duel', 'Effect order'];

async function run(name, large) {
  const context = await launch('');
  const { page, touch } = await openInstalled(context, site);
  const button = (label) => page.getByRole('button', { name: label, exact: true }).last();
  async function time(what, target, awaited) {
    const ms = await touch(typeof target === 'string' ? page.getByTestId(target) : target, awaited);
    times.note(`${name}: ${what}`, large ? 'large' : 'small', ms);
  }
  /** Sets a table up, untimed. */
  async function use(...controls) {
    for (const control of controls) await page.getByTestId(control).filter({ visible: true }).dispatchEvent('click');
    await sleep(500);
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
  await SCRIPTS[name]({ page, time, use, button, fill, large });
  await context.close();
}

for (const name of Object.keys(SCRIPTS).filter((it) => it.includes(process.env.ONLY ?? ''))) {
  for (let round = 0; round < RUNS; round++) {
    await run(name, false);
    if (HAS_LARGE.includes(name)) await run(name, true);
  }
}
report(`Touch to paint, ms: medians of ${RUNS}`, times.medians());
