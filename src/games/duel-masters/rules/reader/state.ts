// One effect, as a row of clauses with what the players said about each; and one "can against cannot" question.
import * as v from 'valibot';

/** How a clause hangs on those before it. */
export const LINKS = [
  'next',
  'then',
  'if-you-do',
  'if-you-dont',
  'otherwise',
  /** Shares one "may" with the clause before it. */
  'and',
  /** Counts the cards that really moved. */
  'moved',
  /** Takes the next of the chosen cards, in written order. */
  'chosen',
  /** Replaces the clause before it, one card at a time. */
  'instead',
  /** Stands outside every earlier condition. */
  'anyway',
] as const;
export type Link = (typeof LINKS)[number];

export const ANSWERS = ['done', 'partly', 'attempted', 'declined', 'impossible'] as const;
export type Answer = (typeof ANSWERS)[number];

export const CLAIMS = ['rule-forbids', 'effect-allows', 'effect-forbids', 'ignored'] as const;
export type Claim = (typeof CLAIMS)[number];

export const VIEWS = ['clauses', 'can'] as const;

/** A letter for each clause. */
export const MAX_CLAUSES = 26;
export const MAX_TEXT = 4000;
export const MAX_COUNT = 99;

const Wording = v.pipe(v.string(), v.maxLength(MAX_TEXT));
const Count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_COUNT));

const Clause = v.object({
  link: v.picklist(LINKS),
  text: v.optional(Wording),
  may: v.optional(v.boolean()),
  /** It has an "if" of its own, which `met` answers. */
  condition: v.optional(v.boolean()),
  met: v.optional(v.boolean()),
  /** How many cards must have moved; with none, the clause happens once for each. */
  needs: v.optional(Count),
  /** How many cards moved, were chosen or are replaced. */
  count: v.optional(Count),
  answer: v.optional(v.picklist(ANSWERS)),
});
export type Clause = v.InferOutput<typeof Clause>;

export const State = v.object({
  view: v.picklist(VIEWS),
  clauses: v.pipe(v.array(Clause), v.maxLength(MAX_CLAUSES)),
  /** The pasted card's abilities, and which of them the clauses came from. */
  abilities: v.pipe(v.array(Wording), v.maxLength(MAX_TEXT)),
  picked: v.optional(v.number()),
  claims: v.pipe(v.array(v.picklist(CLAIMS)), v.maxLength(CLAIMS.length)),
  /** The action that the claims are about. */
  about: v.optional(Wording),
});
export type State = v.InferOutput<typeof State>;

export const start = (like?: State): State => ({
  view: like?.view ?? 'clauses',
  clauses: [],
  abilities: [],
  claims: [],
});

export const letter = (at: number): string => String.fromCharCode(65 + at);
