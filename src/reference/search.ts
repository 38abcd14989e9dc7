import MiniSearch from 'minisearch';
import type { Text } from '../core/text';
import { type Book, currentFirst, lookUp, numbersOf, type Placed } from './books';
import { fold, foldLetters } from './fold';
import { plainText } from './links';
import { standardWords } from './slang';
import { isLatin, terms, withoutGrammar } from './terms';

export interface Found {
  /** Best first. */
  entries: Placed[];
  /** The terms that matched, with typos put right. */
  terms: Set<string>;
}

export type Search = (query: string, game: string) => Found;

export const LONGEST_QUERY = 200;

const FIELD_WEIGHTS = { title: 4, aliases: 3, answer: 1.5, body: 0.7 };
const CURRENT_GAME_WEIGHT = 2;
/** Results that score below this share of the best are noise. */
const FLOOR = 0.08;
const SLICE_MS = 12;

function fieldsOf({ entry, book }: Placed, id: number): Record<string, string | number> {
  const prose = (...texts: (Text | undefined)[]): string =>
    withoutGrammar(texts.flatMap((text) => text?.map((one, language) => plainText(one, book, language))).join('\n'));
  return {
    id,
    title: entry.title.join('\n'),
    aliases: entry.aliases?.join('\n') ?? '',
    answer: prose(entry.answer),
    body: prose(entry.detail, entry.example),
  };
}

/** Indexes the books in short slices, so that typing goes on meanwhile. */
export async function buildSearch(books: readonly Book[]): Promise<Search> {
  const all = books.flatMap((book) => book.entries);
  const known = new Set<string>();
  const index = new MiniSearch({
    fields: Object.keys(FIELD_WEIGHTS),
    tokenize: terms,
    processTerm: (term) => (known.add(term), term),
    searchOptions: { boost: FIELD_WEIGHTS, tokenize: (text) => text.split(' '), processTerm: (term) => term },
  });
  const names: string[][] = [];
  let sliceStart = -Infinity;
  for (const [id, placed] of all.entries()) {
    if (performance.now() - sliceStart > SLICE_MS) {
      await new Promise((resume) => setTimeout(resume));
      sliceStart = performance.now();
    }
    index.add(fieldsOf(placed, id));
    names.push([...placed.entry.title, ...(placed.entry.aliases ?? [])].map(fold));
  }

  return (typed, current) => {
    const query = typed.slice(0, LONGEST_QUERY);
    const game = books.find((book) => namesGame(query, book))?.game ?? current;
    const weights = termWeights(query);
    const last = terms(query).at(-1);
    const matches = index.search([...weights.keys()].join(' '), {
      boostTerm: (term) => weights.get(term)!,
      prefix: (term) => term === last && /^[a-z]/.test(term) && (term.length > 2 || !known.has(term)),
      fuzzy: (term) => /^[a-z]{4}/.test(term) && !known.has(term) && (term.length > 4 ? 2 : 1),
    });
    const folded = fold(query);
    const scores = new Map(matches.map((match) => [match.id as number, match.score / (matches[0]?.score ?? 1)]));
    const ranked = all
      .map((placed, id) => {
        const score = (scores.get(id) ?? 0) + nameBonus(folded, names[id]!);
        return { placed, score: placed.book.game === game ? score * CURRENT_GAME_WEIGHT : score };
      })
      .filter(({ score }) => score > FLOOR)
      .toSorted((a, b) => b.score - a.score)
      .map(({ placed }) => placed);
    const cited = citing(currentFirst(books, game), query);
    return {
      entries: [...new Set([...cited, ...(cited.length > 0 && !/\p{L}{3}/u.test(query) ? [] : ranked)])],
      terms: new Set(matches.slice(0, 20).flatMap((match) => match.terms)),
    };
  };
}

const namesGame = (query: string, book: Book): boolean => book.name.some((name) => fold(query).includes(fold(name)));

function termWeights(query: string): Map<string, number> {
  const weights = new Map<string, number>();
  const add = (text: string, weight: number): void => {
    for (const term of terms(text))
      weights.set(term, Math.max(weights.get(term) ?? 0, term.length === 1 && !isLatin(term) ? weight / 2 : weight));
  };
  for (const word of query.split(/\s+/)) {
    // A word typed wholly in hiragana stands for katakana; beside other scripts, hiragana is mostly grammar.
    add(word, /^[ぁ-ゖー]+$/.test(word) ? 1 : 0.3);
    add(withoutGrammar(word), 1);
  }
  for (const word of standardWords(query)) add(word, 0.8);
  return weights;
}

/** How nearly the query is one of an entry's names. Matching terms alone score at most 1. */
function nameBonus(query: string, names: readonly string[]): number {
  let best = 0;
  for (const [at, name] of names.entries()) {
    const title = at < 3;
    if (!name || !query) continue;
    if (name === query) best = Math.max(best, title ? 4 : 3);
    else if (name.startsWith(query)) best = Math.max(best, query.length / name.length);
    else if (name.length > (isLatin(name) ? 4 : 1) && query.includes(name))
      best = Math.max(best, (name.length / query.length) ** 2);
  }
  return best;
}

/** The entry for a rule or ruling number in the query, then the others that cite it or a part of it. */
function citing(books: readonly Book[], query: string): Placed[] {
  const typed = foldLetters(query).replace(/(?<=\d)[-。,](?=\d)/g, '.');
  const [, ruling, rule] = /(?<![\d.])(?:(\d{5})|(\d{3}(?:\.\d+[a-z]?)?))(?!\d)/.exec(typed) ?? [];
  const number = ruling ? `qa ${ruling}` : rule;
  // Among words, three digits are more likely a power or a cost.
  if (!number || (/^\d+$/.test(number) && !/^(rule|ルール|規則)?\d+條?$/.test(fold(query)))) return [];
  const isPart = (cited: string): boolean => cited.startsWith(number) && !/\d/.test(cited.charAt(number.length));
  const others = books.flatMap((book) => book.entries).filter(({ entry }) => numbersOf(entry).some(isPart));
  const main = lookUp(books, number);
  return main ? [main, ...others] : others;
}
