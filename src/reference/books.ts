import type { Chapter, Entry, Rulebook } from '../core/entry';
import type { RuleId } from '../core/rules';
import type { Text } from '../core/text';
import type { Listing } from '../match/types';
import { remembered } from './remembered';

/** An entry, and where it stands. */
export interface Placed {
  entry: Entry;
  chapter: Chapter;
  book: Book;
}

/** One game's rulebook, ready to be looked things up in. */
export interface Book extends Rulebook {
  game: string;
  name: Text;
  entries: Placed[];
  /** By entry id and by rule number. */
  byRule: Map<RuleId, Placed>;
}

export function bind(game: string, name: Text, rulebook: Rulebook): Book {
  const book: Book = { ...rulebook, game, name, entries: [], byRule: new Map() };
  book.entries = rulebook.chapters.flatMap((chapter) => chapter.entries.map((entry) => ({ entry, chapter, book })));
  const claims = [
    (entry: Entry) => [entry.id],
    (entry: Entry) => entry.rules?.slice(0, 1),
    (entry: Entry) => entry.rules,
  ];
  for (const claim of claims)
    for (const placed of book.entries)
      for (const rule of claim(placed.entry) ?? []) if (!book.byRule.has(rule)) book.byRule.set(rule, placed);
  return book;
}

export const numbersOf = (entry: Entry): RuleId[] => [...(entry.rules ?? []), ...(entry.cites ?? [])];

export const openBook = remembered(async (game: Listing) => bind(game.id, game.name, (await game.rulebook()).default));

/** 506.3b is part of 506.3, which is part of 506. */
const parentOf = (rule: RuleId): RuleId | undefined => /^(\d+\.\d+(?=[a-z]$)|\d+(?=\.\d+$))/.exec(rule)?.[0];

/** The entry with this id, else the one that explains this number, else the one for the number it is part of. */
export function lookUp(books: readonly Book[], rule: RuleId): Placed | undefined {
  const parent = parentOf(rule);
  return (
    books.map((book) => book.byRule.get(rule)).find(Boolean) ??
    (parent ? lookUp(books, parent) : books.map((book) => firstUnder(book, rule)).find(Boolean))
  );
}

/** For a section such as 506 that no entry cites whole. */
function firstUnder(book: Book, section: RuleId): Placed | undefined {
  const [first] = [...book.byRule.keys()].filter((rule) => rule.startsWith(`${section}.`)).toSorted(byNumber);
  return first ? book.byRule.get(first) : undefined;
}

const padded = (rule: RuleId): string => rule.replace(/\d+/g, (digits) => digits.padStart(3, '0'));

/** Not a collator, which takes longer to set up than a search to run. */
const byNumber = (a: RuleId, b: RuleId): number => (padded(a) < padded(b) ? -1 : 1);

export const currentFirst = (books: readonly Book[], game: string | undefined): Book[] =>
  books.toSorted((a, b) => Number(b.game === game) - Number(a.game === game));
