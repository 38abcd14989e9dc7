import { expect, test } from 'vitest';
import { bind, lookUp } from '../../../src/reference/books';
import { pieces } from '../../../src/reference/links';
import { bestPassage, splitAtMatches } from '../../../src/reference/passage';
import { buildSearch } from '../../../src/reference/search';

const same = (text) => [text, text, text];
const entry = (id, more) => ({ id, title: [id.toUpperCase(), '日', '中'], answer: same('An answer.'), ...more });
const entries = [
  entry('keyword', { cites: ['506.3b'], detail: ['First point. Slayer waits.', 'スレイヤーは後です。', '殺手最後。'] }),
  entry('attack', { rules: ['505', '506.1', '506.3'] }),
  entry('declare', { rules: ['506.1', 'qa 45607'] }),
];
const book = bind('game', same('Game'), { chapters: [{ title: same('All'), entries }], charts: [] });
const terms = (query) => buildSearch([book])(query, 'game').terms;

test.each([
  ['an id opens its entry', 'declare', 'declare'],
  ['a main number beats a listed one', '506.1', 'declare'],
  ['a listed number opens the entry that lists it', '506.3', 'attack'],
  ['a number that is only cited opens its parent', '506.3b', 'attack'],
  ['a number climbs to its section', '505.6a', 'attack'],
  ['a section opens its first rule', '506', 'declare'],
  ['an unknown number opens nothing', '999.1', undefined],
])('%s', (_, rule, id) => expect(lookUp([book], rule)?.entry.id).toBe(id));

test('links and rule numbers in text lead to entries, and powers do not', () => {
  const linked = pieces('See [[declare]], 506.3b、qa 45607 (505, 506), but not 505 power or (5050).', book, 0);
  expect(linked.filter(({ to }) => to).map(({ text, to }) => `${text}>${to.entry.id}`)).toEqual([
    'DECLARE>declare',
    '506.3b>attack',
    'qa 45607>declare',
    '505>attack',
    '506>declare',
  ]);
});

test.each([
  ['slayers', 'Slayer waits.'],
  ['すれいやー', 'スレイヤーは後です。'],
  ['answer', undefined],
])('an English reader who types %s is shown the passage %s', (query, passage) =>
  expect(bestPassage(book.entries[0], terms(query), 0)?.text).toBe(passage),
);

test('matches are marked in the text as it was written', () => {
  const wanted = terms('攻击 slayers');
  expect(splitAtMatches('…攻撃する（Slayer）', wanted)).toEqual(['…', '攻撃', 'する（', 'Slayer', '）']);
});

test('pairs of characters that overlap are marked as one word', () =>
  expect(splitAtMatches('革命・チェンジを使う', terms('ちぇんじ'))).toEqual(['革命・', 'チェンジ', 'を使う']));
