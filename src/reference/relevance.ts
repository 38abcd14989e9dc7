import { distance } from 'fastest-levenshtein';
import type { Text } from '../core/text';
import type { Placed } from './books';
import { formsOf } from './fold';
import { plainText } from './links';
import { remembered } from './remembered';
import { isLatin, isLone, stem } from './terms';

// The entries are searched as they are written: each new term becomes a pattern of all its spellings. Indexing or
// even folding them would keep a player who has just opened the reference waiting.

/** An entry's title, aliases, answer and body. */
export type Fields = string[];

const FIELD_WEIGHTS = [4, 2.5, 1.5, 0.7];
/** BM25's k1 and b: how soon repeats stop counting, and how much a long field dilutes a match. */
const SATURATION = 1.6;
const DILUTION = 0.5;

/** `names` are its folded titles and aliases, which also hold kana that is no grammar. */
export function fieldsOf({ entry, book }: Placed, names: readonly string[]): Fields {
  const prose = (text?: Text): string => text?.map((one, language) => plainText(one, book, language)).join('\n') ?? '';
  return [
    names.slice(0, entry.title.length).join('\n'),
    names.slice(entry.title.length).join('\n'),
    prose(entry.answer),
    `${prose(entry.detail)}\n${prose(entry.example)}`,
  ];
}

/** A stem, a number, a Han character or a pair of characters, as the entries hold it. */
export interface Term {
  /** Matches all its spellings. */
  pattern: RegExp;
  /** One Han character, which says less than a pair. */
  lone: boolean;
  /** Each entry's BM25 score for it, in the order of the entries. */
  scores: number[];
}

export interface Relevance {
  of(term: string): Term;
  /** The entries' words that a typed word may mean: itself, what it begins if `unfinished`, or its nearest spellings. */
  meanings(word: string, unfinished: boolean): string[];
}

export function relevance(entries: readonly Fields[]): Relevance {
  const fields = entries.flat();
  const whole = fields.join('\n');
  const usualLength = FIELD_WEIGHTS.map(
    (_, field) => entries.reduce((sum, one) => sum + one[field]!.length, 0) / entries.length,
  );

  /** The words with this initial, by stem. A stem, the rest of a word and a slip all keep the initial. */
  const wordsUnder = remembered((initial) => {
    const stems = new Map<string, string[]>();
    const written = whole.match(new RegExp(`\\b${initial}[a-z]*`, 'gi')) ?? [];
    for (const word of new Set(written.join(' ').toLowerCase().split(' ')))
      stems.set(stem(word), [...(stems.get(stem(word)) ?? []), word]);
    return stems;
  });

  function spellings(term: string): string {
    if (!isLatin(term)) return Array.from(term, (character) => `[${formsOf(character)}]`).join('・?');
    if (/^\d/.test(term)) return `(?<!\\d)${term}(?!\\d)`;
    return `\\b(?:${wordsUnder(term[0]!).get(term)!.join('|')})(?![a-z])`;
  }

  function look(term: string): Term {
    const pattern = new RegExp(spellings(term), 'gi');
    const counts = entries.map(() => 0);
    let [at, end] = [0, fields[0]!.length];
    for (const { index } of whole.matchAll(pattern)) {
      while (index > end) end += fields[++at]!.length + 1;
      const field = at % FIELD_WEIGHTS.length;
      const dilution = 1 - DILUTION + (DILUTION * fields[at]!.length) / usualLength[field]!;
      counts[(at - field) / FIELD_WEIGHTS.length]! += FIELD_WEIGHTS[field]! / dilution;
    }
    const rarity = Math.log(1 + entries.length / (counts.filter(Boolean).length + 0.5));
    return { pattern, lone: isLone(term), scores: counts.map((count) => (rarity * count) / (count + SATURATION)) };
  }

  return {
    of: remembered(look),
    meanings(word, unfinished) {
      if (!/^[a-z]/.test(word) || wordsUnder(word[0]!).has(word)) return [word];
      const words = [...wordsUnder(word[0]!).keys()];
      const longer = unfinished && word.length > 1 ? words.filter((known) => known.startsWith(word)) : [];
      return (longer.length > 0 ? longer : nearest(word, words)).slice(0, 6);
    },
  };
}

const letters = (word: string): string => word.split('').toSorted().join('');

function nearest(word: string, words: readonly string[]): string[] {
  if (word.length < 4) return [];
  const close = words.filter((known) => distance(known, word) <= 2);
  // Two letters in the wrong order are one slip of the finger.
  const oneSlip = close.filter((known) => distance(known, word) === 1 || letters(known) === letters(word));
  return oneSlip.length > 0 || word.length < 6 ? oneSlip : close;
}
