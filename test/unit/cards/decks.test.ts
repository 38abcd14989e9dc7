import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readDeck, rename } from '../../../src/cards/decks/deck';
import { readList } from '../../../src/cards/decks/list';
import { checkRestrictions, readRestrictions } from '../../../src/cards/decks/restricted';
import { deckText } from '../../../src/cards/import/deck-file';
import digimon from '../../../src/games/digimon-alpha/cards';
import duelMasters from '../../../src/games/duel-masters/cards';
import { triggerChance } from '../../../src/games/duel-masters/cards/figures';
import mind from '../../../src/games/mind-duel/cards';
import { deckOf, file, filler, read, totals } from './helpers';

const pairs = (text) => readList(text).cards.map(({ count, name }) => [count, name]);
const NAMES = [
  '9000GT, Rumble',
  'X Rocket Newt',
  '影の名 13',
  '13番目の計画',
  'Ox / Gust',
  'Sealed X',
  '水×火 ガエル',
  'Relay (Mk 2)',
  'Plain Yak',
];

describe('ways to write a list', () => {
  test.each([
    '# @',
    '#x @',
    '# x @',
    '#×@',
    '#*@',
    '#枚 @',
    '#張 @',
    '[#] @',
    '#\t@',
    '# 《@》',
    '#《@》',
    'x# @',
    '- # @',
    '#,"@"',
    '@ x#',
    '@ ×#',
    '@×#',
    '《@》×#',
    '@ #枚',
    '@　#張',
    '@\t#',
    '@ #',
    '@ (#)',
    '@: #',
    '"@";#',
    '| # | @ | 5 |',
  ])('%s', (layout) => {
    const deck = NAMES.map((name, at) => [(at % 4) + 1, name]);
    for (const digits of ['01234', '０１２３４'])
      for (const end of ['\n', '\r\n', '\n\n'])
        expect(pairs(deck.map(([n, name]) => layout.replace('#', digits[n]).replace('@', name)).join(end))).toEqual(
          deck,
        );
  });

  test('one name a line is one copy each', () => {
    expect(pairs('Ox\nOx\n影の名 13\n13番目の計画\nYak')).toEqual(
      ['Ox', 'Ox', '影の名 13', '13番目の計画', 'Yak'].map((name) => [1, name]),
    );
  });

  test('titles, headings and totals are not cards', () => {
    const list = readList(
      'Big rush (40)\nCreatures (8)\n4 Ox\n4 Yak\nFinishers (6)\n3 Elk\n3 Emu\nTotal: 14\n合計 14枚\n14 cards',
    );
    expect([list.title, list.cards.length, list.headings.length, list.unread]).toEqual(['Big rush', 4, 6, []]);
  });

  test('a line that is not understood is shown', () => {
    expect(readList('4 Ox\nmaybe more yaks\n0 Elk\n4 Emu\n4 Yak').unread).toEqual([
      { number: 2, text: 'maybe more yaks' },
      { number: 3, text: '0 Elk' },
    ]);
  });

  test('no line with a letter is ever dropped', () => {
    const piece = fc.constantFrom(
      '4',
      ' ',
      'x',
      '×',
      '枚',
      'Ox',
      '(',
      ')',
      '\t',
      '|',
      '//',
      '《',
      '》',
      'Total',
      'GR',
      '-',
      ',',
      '\n',
      '\n',
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
        const text = pieces.join('');
        const list = readList(text);
        const seen = [
          ...list.cards.map(({ line }) => line),
          ...[...list.headings, ...list.unread].map(({ number }) => number),
        ];
        const written = text.split('\n').flatMap((line, at) => (/[\p{L}\d]/u.test(line) ? [at + 1] : []));
        if (!list.refused) expect(seen.sort((a, b) => a - b)).toEqual(written);
      }),
      { seed: 7, numRuns: 500 },
    );
  });

  test('a spreadsheet’s headings say which number is the count', async () => {
    expect(pairs(await deckText(file('Cost;Name;Qty\r\n7;Ox, the Slow;2\r\n5;Yak;3\r\n')))).toEqual([
      [2, 'Ox, the Slow'],
      [3, 'Yak'],
    ]);
  });

  test('a spreadsheet row without a count is shown', async () => {
    expect(readList(await deckText(file('Qty,Name\n#REF!,Ox\n2,Yak\n2,Elk'))).unread).toHaveLength(1);
  });

  test('ids and overlong lists get a message', () => {
    expect(readList('17\n17\n40').refused).toBe('ids');
    expect(readList('1 Ox\n'.repeat(2001)).refused).toBe('listTooLong');
  });

  test('taking a suggestion changes only that name', () => {
    expect(rename('4 Oxx (a)\n4 Oxx (a) II', [1], 'Oxx (a)', 'Ox $&')).toBe('4 Ox $&\n4 Oxx (a) II');
  });
});

describe('Duel Masters decks', () => {
  const broken = (text, cards = [], format?) =>
    duelMasters.deck.check(deckOf(text, cards, format).cards, format).broken.map(({ rule }) => rule);
  const FORTY = filler(40);

  test.each([
    ['forty cards are a deck', FORTY, []],
    ['thirty-nine are not', filler(39), ['100.2']],
    ['nor are forty-one', filler(41), ['100.2']],
    ['five of a name are too many, however they are spelt', `${filler(35)}\n3 Big Ox\n2 big-ox`, ['100.2a']],
    ['the hyperspatial zone holds eight', `${FORTY}\nHyperspatial\n${filler(9)}`, ['100.3']],
    ['and four of a name', `${FORTY}\n超次元\n5 Ox`, ['100.3a']],
    ['a GR pile is twelve', `${FORTY}\nGR\n${filler(10, 2)}`, ['100.4']],
    ['with two of a name', `${FORTY}\nGR\n${filler(9, 2)}\n3 Ox`, ['100.4a']],
    ['one set may start in play, beside the forty', `${FORTY}\n1 滅亡の起源 零無\n1 手札の儀`, []],
    ['two sets may not', `${filler(39)}\n1 禁断 ～封印されしX～\n1 滅亡の起源 零無`, ['100.5']],
    ['four of 13番目の計画 make it sixty', `${filler(60)}\n超次元\n4 13番目の計画`, []],
    ['and then forty is too few', `${FORTY}\n超次元\n1 13番目の計画`, ['qa 40923']],
  ])('%s', (_, text, rules) => expect(broken(text)).toEqual(rules));

  test('the English game allows forty or more', () => {
    expect([44, 39].map((size) => broken(filler(size), [], 'english'))).toEqual([[], ['100.2']]);
  });

  test('a card’s text lifts its limit', async () => {
    const { cards } = await read(
      'Name,Text\nOx,You may have more than 4 of this card in your deck.\nヤク,このカードは、4枚より多くデッキに入れることができる。',
    );
    expect(broken('20 Ox\n20 ヤク', cards)).toEqual([]);
    expect(broken('20 Ox\n20 ヤク')).toEqual(['100.2a', '100.2a']);
  });

  test('cards after a blank line are hyperspatial only once the deck is full', () => {
    expect(totals(deckOf(`${FORTY}\n\n4 Ox`))).toEqual({ main: 40, hyperspatial: 4, gr: 0 });
    expect(totals(deckOf(`${FORTY}\n\n8 Ox\n\n${filler(12, 2, 'G')}`))).toEqual({ main: 40, hyperspatial: 8, gr: 12 });
    expect(totals(deckOf(`${filler(36)}\n\n4 Ox`)).main).toBe(40);
    expect(totals(deckOf(filler(44).replaceAll('\n', '\n\n'))).main).toBe(44);
    expect(totals(deckOf(`${FORTY}\n\n4 Ox`, [], 'english')).main).toBe(44);
  });

  test('a restricted list bans, limits and parts cards', () => {
    const list = readRestrictions(
      'as of May\nプレミアム殿堂\n《Ox》\n殿堂入り\nYak\nElk\nNot together\nElk + Emu\nElk + Gnu\nGnu',
    );
    const found = checkRestrictions(
      deckOf('1 ox\n2 Yak\n1 Elk\n4 Emu').cards,
      list,
      'restricted-cards',
      () => undefined,
    );
    expect(found.map(({ blanks }) => blanks.name ?? blanks.names)).toEqual(['Ox', 'Yak', 'Elk + Emu']);
    expect(list.unread.map(({ number }) => number)).toEqual([1, 10]);
  });

  test('eight triggers in forty show up in 69.4% of shields', () => {
    expect(triggerChance(8, 40)).toBeCloseTo(1 - 201_376 / 658_008, 12);
    expect([triggerChance(0, 40), triggerChance(36, 40)]).toEqual([0, 1]);
  });

  test('cards that the library lacks make the odds a lower bound', async () => {
    const { cards } = await read('Name,Cost,Type,Text\nOx,9,Spell,Shield trigger\nYak,2,Creature,');
    const figures = (text) => duelMasters.deck.figures(deckOf(text, cards).cards);
    expect(figures('8 Ox\n32 Yak').remarks[0].blanks).toEqual({ n: 8, open: 0, percent: '69.4' });
    expect(figures('8 Ox\n32 Yak').charts[0].bars.map(({ count }) => count)).toEqual([0, 32, 0, 0, 0, 0, 0, 8]);
    expect(figures('8 Ox\n32 Elk').remarks[0].text[0]).toMatch(/^At least/);
  });
});

describe('the other games', () => {
  const check = ({ deck }, text, level) => {
    const { broken, unchecked } = deck.check(
      readDeck(text, deck, (name) => (level && /^[A-Z]/.test(name) ? { name, facts: { level } } : undefined)).cards,
    );
    return [broken.length, unchecked.length];
  };

  test('a Digimon deck is 32 cards, three of a name, with a Level III', () => {
    expect(check(digimon, filler(32, 3), 'III')).toEqual([0, 0]);
    expect(check(digimon, filler(33, 3), 'III')).toEqual([1, 0]);
    expect(check(digimon, `${filler(28, 3)}\n4 Pup`, 'III')).toEqual([1, 0]);
    expect(check(digimon, filler(32, 3), 'higher')).toEqual([1, 0]);
  });

  test('unknown levels are not held against a Digimon deck', () =>
    expect(check(digimon, filler(32, 3))).toEqual([0, 1]));

  test('a Mind Duel deck is at most 35', () => expect([35, 36].map((n) => check(mind, filler(n))[0])).toEqual([0, 1]));
});
