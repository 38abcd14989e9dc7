import { gzipSync, strToU8, zipSync } from 'fflate';
import { randomBytes } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { readFiles } from '../../../src/cards/import/import';
import { MAX_CARDS, MAX_FILE } from '../../../src/cards/limits';
import digimon from '../../../src/games/digimon-alpha/cards/facts';
import mind from '../../../src/games/mind-duel/cards/facts';
import { file, read, refusalOf } from './helpers';

const CSV =
  'Name,Cost,Civilization,Power,Type,Text\n"Ünwin, Tide Clerk",3,Water/Fire,6000,Creature,"Blocker\nSlayer"\n';
const UNWIN = {
  name: 'Ünwin, Tide Clerk',
  cost: 3,
  civilizations: ['water', 'fire'],
  power: 6000,
  kind: 'creature',
  abilities: ['blocker', 'slayer'],
  read: true,
};
const properties = (facts) =>
  Object.entries(facts)
    .map(([name, value]) => `<property name="${name}" value="${String(value)}"/>`)
    .join('');
const set = (name, facts, inside = '') =>
  `<set><cards><card name="${name}">${properties(facts)}${inside}</card></cards></set>`;
const XML = set(UNWIN.name, {
  Cost: 3,
  Mana: 1,
  Civilization: 'Water/Fire',
  Power: 6000,
  Type: 'Creature',
  Rules: '{BLOCKER}&#xA;{SLAYER}',
});
const factsOf = async (content) => (await read(content)).cards.map(({ facts }) => facts);

describe('one card, however the list was saved', () => {
  const record = {
    name: UNWIN.name,
    cost: '3',
    civilizations: ['Water', 'Fire'],
    power: 6000,
    type: 'Creature',
    text: 'Blocker\nSlayer',
  };
  test.each(
    Object.entries({
      csv: CSV,
      'Windows line ends and a BOM': `\ufeff${CSV.replaceAll('\n', '\r\n')}`,
      'UTF-16': Buffer.from(`\ufeff${CSV}`, 'utf16le'),
      'Windows-1252': Buffer.from(CSV, 'latin1'),
      semicolons: `sep=;\n${CSV.replace(/,(?! )/g, ';')}`,
      'tabs under a title': `My cards\n\n${CSV.replace(/,(?! )/g, '\t')}`,
      'thousands separators': CSV.replace('6000', '"6,000"'),
      'accents as separate marks': CSV.normalize('NFD'),
      'full-width letters': CSV.replace('Water/Fire', 'Ｗａｔｅｒ／Ｆｉｒｅ'),
      json: JSON.stringify({ cards: [record] }),
      'json by name': JSON.stringify({ [UNWIN.name]: { ...record, name: undefined } }),
      'json by set': JSON.stringify([{ name: 'First set', cards: [record] }]),
      'set.xml': XML,
      zip: zipSync({
        'Sets/a/set.xml': strToU8(XML),
        '__MACOSX/._set.xml': Uint8Array.of(0, 5),
        'a.png': Uint8Array.of(1),
      }),
      gzip: gzipSync(strToU8(CSV)),
    }),
  )('%s', async (_, content) => expect(await factsOf(content)).toEqual([UNWIN]));

  test('Shift_JIS, as Japanese Excel saves it', async () => {
    const bytes = Buffer.from('834a815b836896bc2c8352835883670a82a082ab82cc82a982ba2c330a', 'hex');
    expect(await factsOf(bytes)).toEqual([{ name: 'あきのかぜ', cost: 3 }]);
  });

  test('one accent in a long English list survives', async () => {
    const rows =
      'The one that is in the battle zone,When you put this creature into the battle zone then draw\n'.repeat(50);
    expect((await read(`Name,Text\n${rows}Café,Draw\n${rows}`)).cards[1].name).toBe('Café');
  });
});

describe('printed values', () => {
  test.each([
    ['6000+', { power: 6000, powerVaries: true }],
    ['-2000', { power: -2000 }],
    ['Infinity', { power: 'infinite' }],
    ['６０００', { power: 6000 }],
    ['0000', { power: 0 }],
    ['-', {}],
  ])('power %s', async (power, facts) => {
    expect(await factsOf(`Name,Cost,Power\nA,1,${power}`)).toEqual([{ name: 'A', cost: 1, ...facts }]);
  });

  test.each(['コマンド'.normalize('NFD'), 'ｺﾏﾝﾄﾞ'])('the race %s is a Command', async (race) => {
    expect(await factsOf(`カード名,種族\nA,${race}`)).toEqual([{ name: 'A', abilities: ['command'] }]);
  });

  test('a twinpact keeps each half’s cost and text', async () => {
    const [face] = await factsOf(
      set('Ox / Gust', { Cost: '2/5', Type: 'Creature/Spell', Rules: '{BLOCKER}&#xA;TWINPACT&#xA;{SHIELD TRIGGER}' }),
    );
    expect(face).toMatchObject({ twinpact: true, cost: 2, abilities: ['blocker'] });
    expect(face.other).toMatchObject({ name: 'Gust', kind: 'spell', cost: 5, abilities: ['shield-trigger'] });
  });

  test('a back face is part of its card', async () => {
    const back = `<alternate name="Awake">${properties({ Cost: 12, Type: 'Psychic Creature' })}</alternate>`;
    expect(await factsOf(set('Asleep', { Cost: 6, Type: 'Psychic Creature' }, back))).toMatchObject([
      { cost: 6, home: 'hyperspatial', other: { name: 'Awake', cost: 12 } },
    ]);
  });

  test('a list without a text column does not say that a creature has no abilities', async () => {
    expect((await factsOf('Name,Type\nA,Creature'))[0].read).toBeUndefined();
    expect((await factsOf('Name,Type,Text\nA,Creature,'))[0].read).toBe(true);
  });

  test('the other games read their own columns', async () => {
    const facts = async (text, reader) => (await readFiles([file(text)], reader)).cards.map((card) => card.facts);
    expect(await facts('Name,Level,Speed,Battle type\nPup,Lv.Ⅲ,4,b\nWolf,IV,6,', digimon)).toEqual([
      { name: 'Pup', level: 'III', speed: 4, type: 'B' },
      { name: 'Wolf', level: 'higher', speed: 6 },
    ]);
    expect(await facts('卡名,類型,攻擊力,精神值\n劍士,物理,1200,3', mind)).toEqual([
      { name: '劍士', type: 'physical', attack: 1200, mind: 3 },
    ]);
  });
});

test('what is skipped is reported with its row', async () => {
  const { cards, skipped, repeats } = await read(
    'Name,Cost,Power\nA,1,1000\n,2,1000\nB, the Bold,3,1000\nC,5-Feb,1000\nA,1,1000\nTotal,,4000',
  );
  expect(cards.map(({ facts }) => facts)).toEqual([
    { name: 'A', cost: 1, power: 1000 },
    { name: 'C', power: 1000 },
  ]);
  expect(repeats).toBe(1);
  expect(skipped.map(({ why, examples }) => [why, ...examples])).toEqual([
    ['noName', 'cards #3'],
    ['extraCells', 'cards #4 B'],
    ['value', 'cards #5 C: 5-Feb'],
    ['notACard', 'cards #7 Total'],
  ]);
});

describe('refusals', () => {
  const bomb = () => {
    // Its directory claims 200 MB, which is all that the reader may look at.
    const zip = Buffer.from(zipSync({ 'set.xml': randomBytes(300_000) }));
    zip.writeUInt32LE(2e8, zip.lastIndexOf('PK\x01\x02', undefined, 'latin1') + 24);
    return zip;
  };
  test.each([
    ['an empty file', () => '', 'empty'],
    ['a picture', () => Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13), 'notText'],
    ['a table without headings', () => 'A,1\nB,2', 'noHeadings'],
    ['JSON that is cut short', () => '{"cards":[{"name":"A"', 'damaged'],
    ['an unclosed quote', () => 'Name,Cost\n"A,1\nB,2', 'strayQuote'],
    ['JSON about something else', () => '[{"name":"Ann","age":9}]', 'noCards'],
    ['a web page', () => '<!DOCTYPE html><html><p>Hello', 'noCards'],
    ['a workbook', () => zipSync({ 'xl/workbook.xml': strToU8('<a/>') }), 'workbook'],
    ['a zip that unpacks too large', bomb, 'unpacksTooLarge'],
    ['a file past the limit', () => new Uint8Array(MAX_FILE + 1), 'tooLarge'],
    [
      'too many cards',
      () => `Name\n${Array.from({ length: MAX_CARDS + 1 }, (_, n) => `c${n}`).join('\n')}`,
      'tooManyCards',
    ],
  ])('%s', async (_, content, reason) => expect((await refusalOf(content())).refused).toBe(reason));

  test.each([
    ['a table', 'Name,Cost\nA,1\n"B,2', 'strayQuote', '3'],
    ['a set', '<set>\n<cards></set>', 'damagedLine', '2'],
    ['JSON', '{"cards":[', 'damaged', undefined],
    ['a zip', 'PK\x03\x04', 'damaged', undefined],
  ])('damage to %s is told by its place, with no English from a parser', async (_, content, refused, detail) =>
    expect(await refusalOf(content)).toEqual({ refused, file: 'cards', detail }),
  );

  test('one damaged set stops the whole zip, and is named', async () => {
    const zip = zipSync({ 'a/set.xml': strToU8(XML), 'b/set.xml': strToU8(XML.slice(0, 90)) });
    expect(await refusalOf(zip)).toMatchObject({ refused: 'damagedLine', file: 'b/set.xml' });
  });
});
