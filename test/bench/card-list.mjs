import { strToU8, zipSync } from 'fflate';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { scratch } from './phone.mjs';

export const REAL_SIZE = 11_130;

/** The path of a zip of OCTGN sets with 50 made-up cards each. */
export function madeUpCards(count) {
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
  const file = path.join(scratch(), 'sets.zip');
  writeFileSync(file, zipSync(sets));
  return file;
}

/** Imports a list on the cards screen, and gives the seconds until its `count` cards show. */
export async function importCards(page, file, count) {
  const start = performance.now();
  await page.getByTestId('card-file').setInputFiles(file);
  await page.waitForFunction((shows) => document.querySelector(shows), `[data-count="${count}"]`, {
    polling: 50,
    timeout: 0,
  });
  return (performance.now() - start) / 1000;
}
