import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { inZone, readDeck, total } from '../../../src/cards/decks/deck';
import { readFiles } from '../../../src/cards/import/import';
import { refused } from '../../../src/cards/import/refusal';
import { finder } from '../../../src/cards/library';
import duelMasters from '../../../src/games/duel-masters/cards';
import reader from '../../../src/games/duel-masters/cards/facts';

export const DATA = path.resolve('../shared/data');
export const hasData = existsSync(DATA);
export const dataFile = (name) => new File([readFileSync(path.join(DATA, name))], name);

export const file = (content, name = 'cards') => new File([content], name);
export const read = (content) => readFiles([file(content)], reader);
export const refusalOf = (content) => read(content).then(() => undefined, refused);

export const deckOf = (text, cards = [], format?) => readDeck(text, duelMasters.deck, finder(cards), format);
export const totals = ({ cards }) =>
  Object.fromEntries(['main', 'hyperspatial', 'gr'].map((zone) => [zone, total(inZone(cards, zone))]));

/** Lines for `count` cards with distinct names, `copies` of each. */
export const filler = (count, copies = 4, name = 'Filler') =>
  Array.from({ length: Math.ceil(count / copies) }, (_, at) => {
    return `${Math.min(copies, count - at * copies)} ${name} ${String.fromCharCode(97 + at)}q`;
  }).join('\n');
