// What a language tells the card-text reader. Every pattern sees text as `paragraphs` leaves it.
import type { Ability, Moment } from '../../rules/face';

export type Trait = Ability | Moment;

/** `plain` is the wording that always holds; `narrowed` is the same with a condition, so only a question. */
export type Wording = readonly [plain: RegExp | undefined, narrowed: RegExp | undefined, ...traits: Trait[]];

export interface Grammar {
  /** Drops the words that old and new printings disagree on. */
  tidy(text: string): string;
  /** Captures the keyword that opens a paragraph, and what follows it. */
  heading: RegExp;
  /** Tells a sentence of this language from a keyword, or from another language. */
  sentence: RegExp;
  sentenceEnd: RegExp;
  keywords: readonly Wording[];
  /** Keywords that say nothing which a `Face` holds, so they are understood without their reminder. */
  inert: RegExp;
  /** A keyword or reminder which says that the text after it works only sometimes. */
  gate: RegExp;
  evolution: RegExp;
  /** These two capture their number. */
  powerAttacker: RegExp;
  ninjaStrike: RegExp;
  /** Each event that a sentence waits for. `leads` where nothing, such as a condition, stands before it. */
  events(sentence: string): { event: string; leads: boolean }[];
  moments: readonly Wording[];
  /** Whole sentences about the card itself. */
  statements: readonly Wording[];
  /** A subject such as "your Dragons", which may include the card, and the words for the card itself. */
  group: readonly [RegExp, string];
  /** Announces choices or an ability that the next paragraph holds. */
  announces: RegExp;
  /** An effect that plays its own card, and so waits in a hand or graveyard, not in play. */
  playsItself: RegExp;
  /** The abilities that a sentence gives, as opposed to those it only mentions. */
  grants(sentence: string): string[];
  changesPower: RegExp;
  damaged: RegExp;
}
