import { LANGUAGES } from '../core/text';
import { type Book, currentFirst, lookUp, numbersOf, type Placed } from './books';
import { fold, foldLetters, withoutMarks } from './fold';
import { fieldsOf, type Relevance, relevance, type Term } from './relevance';
import { standardWords, withoutGameName } from './slang';
import { isLatin, isLone, terms, withoutGrammar } from './terms';

export interface Found {
  /** Best first. */
  entries: Placed[];
  /** The terms that were looked for, with typos put right. */
  terms: Term[];
}

export type Search = (query: string, game: string) => Found;

export const LONGEST_QUERY = 200;

const CURRENT_GAME_WEIGHT = 2;
const GOOD = 0.75;
/** The bonus for a query that is exactly an entry's alias, or its title. */
const [ALIAS, TITLE] = [3, 4];
/** Results that score below this are noise. */
const FLOOR = 0.3;
const GRAMMAR_WEIGHT = 0.3;

export function buildSearch(books: readonly Book[]): Search {
  const all = books.flatMap((book) => book.entries);
  // Folded as one text, which costs a fraction of folding each name.
  const folded = foldLetters(
    all.map(({ entry }) => [...entry.title, ...(entry.aliases ?? [])].join('\0')).join('\x01'),
  );
  const byEntry = (names: string): string[][] => names.split('\x01').map((own) => own.split('\0'));
  const text = relevance(byEntry(folded).map((own, at) => fieldsOf(all[at]!, own)));
  const names = byEntry(withoutMarks(folded));
  const standing = standings(all);

  return (typed, current) => {
    const { query, game = current } = withoutGameName(typed.slice(0, LONGEST_QUERY), books);
    const name = fold(query);
    const { scores, sought } = match(query, text, all.length);
    const best = Math.max(...scores) || 1;
    const ranked = rank(
      all.map((placed, at) => ({
        placed,
        own: placed.book.game === game,
        byTerms: (scores[at]! / best) * standing[at]!,
        byName: nameBonus(name, names[at]!),
      })),
    );
    const cited = citing(currentFirst(books, game), query);
    return cited.length > 0 && !/[a-zぁ-ヶ一-鿿]{3}/.test(foldLetters(query))
      ? { entries: [...new Set(cited)], terms: [] }
      : { entries: [...new Set([...cited, ...ranked])], terms: sought };
  };
}

interface Scored {
  placed: Placed;
  /** It is of the current game. */
  own: boolean;
  byTerms: number;
  byName: number;
}

function rank(entries: readonly Scored[]): Placed[] {
  // Games share many names. One that the current game has means what it means there, and lifts no other game's entry.
  const ownName = entries.some(({ own, byName }) => own && byName >= ALIAS);
  const weighted = ({ own, score }: { own: boolean; score: number }): number => score * (own ? CURRENT_GAME_WEIGHT : 1);
  const scored = entries
    .map(({ placed, own, byTerms, byName }) => ({ placed, own, score: byTerms + (own || !ownName ? byName : 0) }))
    .filter(({ score }) => score > FLOOR)
    .toSorted((a, b) => weighted(b) - weighted(a));
  // Good answers from the current game lead, even where another game has an entry of exactly that name.
  const lead = scored.filter(({ own, score }) => own && score > GOOD);
  return [...lead, ...scored].map(({ placed }) => placed);
}

/** An entry that many others point to is a basic one, and more likely to be what a loose question is about. */
function standings(all: readonly Placed[]): number[] {
  const pointers = new Map<string, number>();
  for (const id of all.flatMap(({ entry }) => entry.related ?? [])) pointers.set(id, (pointers.get(id) ?? 0) + 1);
  return all.map(({ entry }) => 0.85 + 0.1 * Math.log1p(pointers.get(entry.id) ?? 0));
}

/** Adds up each entry's score over the query's terms. A term that may mean several words counts once. */
function match(query: string, text: Relevance, count: number): { scores: Float64Array; sought: Term[] } {
  const scores = new Float64Array(count);
  const sought = new Set<Term>();
  const last = terms(query).at(-1);
  for (const [term, weight] of termWeights(query)) {
    const meanings = text.meanings(term, term === last).map(text.of);
    for (let at = 0; at < count; at++) {
      let best = 0;
      for (let one = 0; one < meanings.length; one++) best = Math.max(best, meanings[one]!.scores[at]!);
      scores[at]! += weight * best;
    }
    if (weight > GRAMMAR_WEIGHT) for (const meaning of meanings) sought.add(meaning);
  }
  return { scores, sought: [...sought] };
}

function termWeights(typed: string): Map<string, number> {
  // An IME shows the consonant of a kana that is still being typed.
  const query = typed.replace(/(?<=[ぁ-ゖー])[a-zａ-ｚ]{1,2}$/, '');
  const weights = new Map<string, number>();
  const add = (text: string, weight: number): void => {
    for (const term of terms(text))
      weights.set(term, Math.max(weights.get(term) ?? 0, isLone(term) ? weight / 2 : weight));
  };
  for (const word of query.split(/\s+/)) {
    // A word typed wholly in hiragana stands for katakana; beside other scripts, hiragana is mostly grammar.
    add(word, /^[ぁ-ゖー]+$/.test(word) ? 1 : GRAMMAR_WEIGHT);
    add(withoutGrammar(word), 1);
  }
  for (const word of standardWords(query)) add(word, 0.8);
  return weights;
}

/** How nearly the query is one of an entry's names. Matching terms alone score at most 1. */
function nameBonus(query: string, names: readonly string[]): number {
  let best = 0;
  for (let at = 0; query && at < names.length; at++) {
    const name = names[at]!;
    if (name.startsWith(query))
      best = Math.max(best, name !== query ? query.length / name.length : at < LANGUAGES.length ? TITLE : ALIAS);
    else if (query.includes(name) && name.length > (isLatin(name) ? 4 : 1))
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
