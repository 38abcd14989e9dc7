import { distance } from 'fastest-levenshtein';
import type { Text } from '../core/text';
import type { Placed } from './books';
import { plainText } from './links';
import { isLatin, searchable, withoutGrammar } from './terms';

// The entries are scanned for each new term. A term index of their Japanese and Chinese would take several times as
// long to build as this text does, and a player who has just opened the reference would wait for it.

/** An entry's searchable title, aliases, answer and body. */
export type Fields = string[];

const FIELD_WEIGHTS = [4, 2.5, 1.5, 0.7];
/** BM25's k1 and b: how soon repeats stop counting, and how much a long field dilutes a match. */
const SATURATION = 1.6;
const DILUTION = 0.5;

export function fieldsOf({ entry, book }: Placed): Fields {
  const prose = (...texts: (Text | undefined)[]): string =>
    withoutGrammar(texts.flatMap((text) => text?.map((one, language) => plainText(one, book, language))).join('\n'));
  return [
    entry.title.join('\n'),
    entry.aliases?.join('\n') ?? '',
    prose(entry.answer),
    prose(entry.detail, entry.example),
  ].map(searchable);
}

export interface Relevance {
  /** Each entry's BM25 score for a term, in the order of the entries. */
  of(term: string): number[];
  /** The entries' words that a typed word may mean: itself, what it begins if `unfinished`, or its nearest spellings. */
  meanings(word: string, unfinished: boolean): string[];
}

export function relevance(entries: readonly Fields[]): Relevance {
  const words = [...new Set(entries.join(' ').match(/[a-z]+/g))];
  const usualLength = FIELD_WEIGHTS.map(
    (_, field) => entries.reduce((sum, fields) => sum + fields[field]!.length, 0) / entries.length,
  );
  const scored = new Map<string, number[]>();

  function score(term: string): number[] {
    const sought = isLatin(term) ? ` ${term} ` : term;
    const counts = entries.map((fields) =>
      fields.reduce((sum, text, field) => {
        const dilution = 1 - DILUTION + (DILUTION * text.length) / usualLength[field]!;
        return text.includes(sought) ? sum + (FIELD_WEIGHTS[field]! * (text.split(sought).length - 1)) / dilution : sum;
      }, 0),
    );
    const rarity = Math.log(1 + entries.length / (counts.filter(Boolean).length + 0.5));
    return counts.map((count) => (rarity * count) / (count + SATURATION));
  }

  return {
    of: (term) => scored.get(term) ?? scored.set(term, score(term)).get(term)!,
    meanings(word, unfinished) {
      if (!/^[a-z]/.test(word) || words.includes(word)) return [word];
      const longer = unfinished && word.length > 1 ? words.filter((known) => known.startsWith(word)) : [];
      return (longer.length > 0 ? longer : nearest(word, words)).slice(0, 6);
    },
  };
}

const letters = (word: string): string => word.split('').toSorted().join('');

function nearest(word: string, words: readonly string[]): string[] {
  if (word.length < 4) return [];
  const close = words.filter((known) => known[0] === word[0] && distance(known, word) <= 2);
  // Two letters in the wrong order are one slip of the finger.
  const oneSlip = close.filter((known) => distance(known, word) === 1 || letters(known) === letters(word));
  return oneSlip.length > 0 || word.length < 6 ? oneSlip : close;
}
