import * as v from 'valibot';
import type { Summary } from '../core/rules';
import { type Seat, SEATS } from '../core/seats';
import type { Message } from '../core/text';

export type Names = Partial<Record<Seat, string>>;
export type Score = Record<Seat, number>;

/** A copy of the deck that a player brought, so that a saved game does not change when the library does. */
export interface SeatDeck {
  name: string;
  /** Each game validates its own cards when it reads them. */
  cards: unknown[];
}

export interface Clock {
  minutes: number;
  endsAt: number;
}

/** What players may say about a game at any time. It is not part of the history, so undo leaves it alone. */
export interface Details {
  names: Names;
  decks?: Partial<Record<Seat, SeatDeck>>;
  title?: string;
  /** The games won in this best of three before this one. */
  score?: Score;
  clock?: Clock;
}

export const FORMAT = 1;

export interface MatchRecord extends Details {
  format: typeof FORMAT;
  id: string;
  game: string;
  /** Set on the working state of a stand-alone tool, which is not a past game. */
  tool?: string;
  /** The touch on screen, and how many are stored. Undo moves the cursor. */
  cursor: number;
  length: number;
  /** New with every change. A write names the revision it builds on, so a stale tab cannot overwrite a newer game. */
  revision: string;
  startedAt: number;
  touchedAt: number;
  summary: Summary;
}

/** One touch: what happened, and the whole state after it. */
export interface Touch<State = unknown> {
  happened: Message[];
  state: State;
}

/** Stored touches by position. Nothing stored is trusted, so they are `unknown` until read. */
export type Touches = Map<number, unknown>;

const seat = v.picklist(SEATS);
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const time = v.pipe(count, v.maxValue(8e15));
const text = v.pipe(v.string(), v.maxLength(1000));

const RECORD: v.GenericSchema<unknown, MatchRecord> = v.object({
  format: v.literal(FORMAT),
  id: v.pipe(text, v.regex(/^[\w/-]+$/)),
  game: text,
  tool: v.optional(text),
  cursor: count,
  length: count,
  revision: text,
  startedAt: time,
  touchedAt: time,
  summary: v.object({ first: seat, turn: v.number(), winner: v.optional(v.picklist([...SEATS, 'draw'])) }),
  names: v.record(seat, v.optional(text)),
  decks: v.optional(v.record(seat, v.optional(v.object({ name: v.string(), cards: v.array(v.unknown()) })))),
  title: v.optional(text),
  score: v.optional(v.object({ p1: count, p2: count })),
  clock: v.optional(v.object({ minutes: count, endsAt: time })),
});

// A blank that cannot be read stays blank: one word of the log is not worth a game.
const VALUE = v.fallback(v.union([v.string(), v.number(), v.object({ seat }), v.lazy(() => MESSAGE)]), '');
const MESSAGE: v.GenericSchema<unknown, Message> = v.object({
  key: v.string(),
  values: v.optional(v.record(v.string(), VALUE)),
});
const TOUCH = v.object({ happened: v.array(MESSAGE), state: v.unknown() });

export function readRecord(data: unknown): MatchRecord | undefined {
  const { success, output } = v.safeParse(RECORD, data);
  return success && output.cursor < output.length ? output : undefined;
}

/** `readState` is the game's own check, since states are opaque here. */
export function readTouch<State>(
  data: unknown,
  readState: (data: unknown) => State | undefined,
): Touch<State> | undefined {
  try {
    const touch = v.parse(TOUCH, data);
    const state = readState(touch.state);
    return state === undefined ? undefined : { happened: touch.happened, state };
  } catch {
    return undefined;
  }
}

export const isNewer = (data: unknown): boolean =>
  v.is(v.object({ format: v.pipe(v.number(), v.minValue(FORMAT + 1)) }), data);
