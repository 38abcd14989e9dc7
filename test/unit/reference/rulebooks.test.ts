import { describe, expect, test } from 'vitest';
import { lookUp } from '../../../src/reference/books';
import { books, citedBy, toolPaths } from './shelf';

const textsOf = (entry) => [entry.title, entry.answer, entry.detail, entry.example, entry.unconfirmed].filter(Boolean);
const linksIn = (text) => Array.from(text.matchAll(/\[\[(.*?)\]\]/g), ([, id]) => id);
const SCRIPTS = [/[a-z]/i, /[ぁ-ヶ]/, /[一-鿿]/];

test('every entry has an address of its own', () => {
  const ids = books.flatMap((book) => book.entries.map(({ entry }) => entry.id));
  expect(ids.filter((id, at) => ids.indexOf(id) !== at || !/^[a-z\d][a-z\d.-]*$/.test(id))).toEqual([]);
});

describe.each(books.map((book) => [book.game, book]))('%s', (game, book) => {
  const entries = book.entries.map(({ entry }) => entry);
  const missing = (rules) => rules.filter((rule) => !lookUp([book], rule));

  test('names its edition and has a first game', () => {
    expect(book.version).not.toContain('');
    expect(missing([book.firstGame])).toEqual([]);
  });

  test('says everything in all three languages', () => {
    const lacking = entries.filter(
      (entry) =>
        textsOf(entry).some((text) => text.length !== 3 || text.some((one) => !one.trim())) ||
        entry.answer.some((one, language) => !SCRIPTS[language].test(one)),
    );
    expect(lacking.map((entry) => entry.id)).toEqual([]);
  });

  test('every link and related entry exists', () => {
    const links = entries.flatMap((entry) => [...(entry.related ?? []), ...textsOf(entry).flat().flatMap(linksIn)]);
    expect(missing(links)).toEqual([]);
  });

  test('every “Try it” opens a tool', () => {
    const paths = entries.flatMap((entry) => entry.tryIt?.replace(/^#\/|\?.*/g, '') ?? []);
    expect(paths.filter((path) => !toolPaths.includes(path))).toEqual([]);
  });

  test('every rule that the table or a flow chart cites has an entry', () => {
    const charted = book.charts.flatMap((chart) => chart.steps.map((step) => step.rule));
    expect(missing([...citedBy(game), ...charted])).toEqual([]);
  });
});
