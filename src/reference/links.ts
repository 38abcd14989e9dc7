import { type Book, lookUp, type Placed } from './books';

/** A stretch of an entry's text, and the entry that it links to. */
export interface Piece {
  text: string;
  to?: Placed;
}

// A bare section such as 609 could as well be a power, so it counts only in a bracket that holds nothing but rules.
const LINK =
  /(\[\[[^\]]+\]\]|\bqa \d+|(?<![\d.])\d{3}\.\d+[a-z]?(?![a-z\d])|(?<=[(（](?:[\d.a-z]+[,、，] ?)*)\d{3}(?=(?:[,、，] ?[\d.a-z]+)*[)）]))/;

/** A link by id reads as its entry's title, and one by number as that number. */
function wordsFor(rule: string, book: Book, language: number): string {
  const entry = book.byRule.get(rule)?.entry;
  return entry?.id === rule ? entry.title[language]! : rule;
}

/** Splits text at `[[id]]` and at rule numbers. */
export const pieces = (text: string, book: Book, language: number): Piece[] =>
  text.split(LINK).map((part, at) => {
    if (at % 2 === 0) return { text: part };
    const rule = part.replace(/^\[\[|\]\]$/g, '');
    return { text: wordsFor(rule, book, language), to: lookUp([book], rule) };
  });

export const plainText = (text: string, book: Book, language: number): string =>
  text.replace(/\[\[([^\]]+)\]\]/g, (_, rule: string) => wordsFor(rule, book, language));
