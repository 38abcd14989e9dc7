import { type Book, lookUp, type Placed } from './books';

/** A stretch of an entry's text, and the entry that it links to. */
export interface Piece {
  text: string;
  to?: Placed;
}

// A bare section such as 609 could as well be a power, so it counts only in a bracket that holds nothing but rules.
const LINK =
  /(\[\[[^\]]+\]\]|\bqa \d+|(?<![\d.])\d{3}\.\d+[a-z]?(?![a-z\d])|(?<=[(（](?:[\d.a-z]+[,、，] ?)*)\d{3}(?=(?:[,、，] ?[\d.a-z]+)*[)）]))/;

/** Splits text at `[[id]]`, which reads as that entry's title, and at rule numbers. */
export const pieces = (text: string, book: Book, language: number): Piece[] =>
  text.split(LINK).map((part, at) => {
    if (at % 2 === 0) return { text: part };
    const rule = part.replace(/^\[\[|\]\]$/g, '');
    const to = lookUp([book], rule);
    return { text: to?.entry.id === rule ? to.entry.title[language]! : rule, to };
  });

export const plainText = (text: string, book: Book, language: number): string =>
  text.replace(/\[\[[^\]]+\]\]/g, (link) => pieces(link, book, language)[1]!.text);
