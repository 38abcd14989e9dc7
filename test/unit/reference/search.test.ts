import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildSearch } from '../../../src/reference/search';
import fresh from './queries-fresh.txt?raw';
import tuning from './queries-tuning.txt?raw';
import { books } from './shelf';

const search = buildSearch(books);
const top = (query, game = 'duel-masters') =>
  search(query, game)
    .entries.slice(0, 3)
    .map(({ entry }) => entry.id);

/** A line is `[current game: ]query => the entries that answer it`. */
function tryQueries(name, file) {
  const lines = file.trim().split('\n');
  const misses = lines.flatMap((line) => {
    const [, game, query, right] = /^(?:([a-z]+-[a-z]+): )?(.*) => (.*)$/.exec(line);
    const found = top(query, game);
    return right.split(' ').some((id) => found.includes(id)) ? [] : [`${line}, found ${found.join(' ')}`];
  });
  console.log([`${name}: ${lines.length - misses.length} of ${lines.length} in the top 3`, ...misses].join('\n'));
  return 1 - misses.length / lines.length;
}

test('the queries that search was tuned on find their entry', () =>
  expect(tryQueries('Tuning', tuning)).toBeGreaterThanOrEqual(0.95));

test('so do the queries that were written after tuning', () =>
  expect(tryQueries('Fresh', fresh)).toBeGreaterThanOrEqual(0.95));

test('every entry is found by its title in each language', () => {
  const lost = books.flatMap((book) =>
    book.entries.flatMap(({ entry }) => entry.title.filter((title) => !top(title, book.game).includes(entry.id))),
  );
  expect(lost).toEqual([]);
});

test('the current game comes first, unless the query names another', () => {
  expect(top('evolution', 'duel-masters')[0]).toBe('evolution');
  expect(top('evolution', 'digimon-alpha')[0]).toBe('digimon-evolution');
  expect(top('duel masters evolution', 'digimon-alpha')[0]).toBe('evolution');
});

test.each([
  ['召喚酔い', 'duel-masters'],
  ['進化', 'duel-masters'],
  ['battle', 'mind-duel'],
  ['deck', 'digimon-alpha'],
])('another game’s entry named “%s” does not push in among the answers of %s', (query, game) => {
  const gamesOf = (found) => found.map(({ book }) => book.game);
  const { entries } = search(query, game);
  expect(gamesOf(entries.slice(0, 3))).toEqual([game, game, game]);
  expect(new Set(gamesOf(entries)).size).toBeGreaterThan(1);
});

test('a name that only another game has is still found', () => {
  expect(top('barrier')).toContain('mind-barrier');
  expect(top('αアタック')).toContain('digimon-alpha-attack');
});

test('nonsense finds nothing', () => expect(['zzqqxx', '???', ' ', '(['].flatMap((query) => top(query))).toEqual([]));

test('any text can be searched for, and no entry is listed twice', () =>
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.string(), fc.lorem()), (query) => {
      const { entries } = search(query, 'duel-masters');
      expect(new Set(entries).size).toBe(entries.length);
    }),
    { seed: 1 },
  ));
