// What a game tells the library about its cards. `cards/facts.ts` is its CardReader, `cards/index.ts` its GameCards.
import type { RuleId } from '../core/rules';
import type { Text, Words } from '../core/text';
import type { Blanks } from '../ui/language';
import type { Facts } from './records';

/** One side of a card as a list has it: the text of each cell, by column. */
export type Cells = Partial<Record<string, string>> & { name: string };

export interface Printed {
  cells: Cells;
  back?: Cells;
}

/** Runs in the import worker, so it uses no DOM. */
export interface CardReader {
  /** The headings that each column goes by, best first, in lower case without spaces or marks. */
  columns: Record<string, string>;
  /** Calls `doubt` for a cell that makes no sense, and leaves that fact unknown. */
  factsOf(card: Printed, doubt: (value: string) => void): Facts;
}

export type Field = { key: string; label: Text; filter?: boolean } & (
  | { kind: 'number'; max: number; /** Also takes a negative number or infinity. */ unbounded?: boolean }
  | { kind: 'text' | 'flag' }
  | { kind: 'one' | 'many'; options: Words; /** Too many options to show until asked for. */ folded?: boolean }
);

/** A card of a deck list, with what the library knows of it. */
export interface DeckCard {
  name: string;
  count: number;
  zone: string;
  facts?: Facts;
  text?: string;
}

/** A line of a deck list. `zone` is absent under no zone heading; blank lines part one `block` from the next. */
export type ListedCard = Omit<DeckCard, 'zone'> & { zone?: string; block: number };

export interface Remark {
  text: Text;
  blanks?: Blanks;
}

export type Broken = Remark & { rule: RuleId };

export interface Chart {
  title: Text;
  bars: { label: Text | string; count: number; colour?: string }[];
}

export interface DeckRules {
  zones: Words;
  /** The first is the default. */
  formats?: Words;
  /** The zone of each line, and what had to be assumed. Without it, a line under no heading is in the main deck. */
  place?(lines: readonly ListedCard[], format?: string): { zones: string[]; remarks: Remark[] };
  check(cards: readonly DeckCard[], format?: string): { broken: Broken[]; unchecked: Remark[] };
  /** The rule behind restricted lists, in a game that has them. */
  restrictions?: RuleId;
  figures?(cards: readonly DeckCard[]): { charts: Chart[]; remarks: Remark[] };
}

export interface GameCards {
  fields: readonly Field[];
  /** A card's facts after its text was edited, given what the new text says. */
  reread?(facts: Facts, fromText: Facts): Facts;
  /** The address that explains a card's text. */
  reader?(text: string): string;
  /** A card in a line: a number for its corner, the colour tokens of its edge, and a few words. */
  glance(facts: Facts): { badge?: string; colours?: string[]; words: (Text | string)[] };
  deck: DeckRules;
}

export interface CardGame {
  id: string;
  name: Text;
  cards: GameCards;
}
