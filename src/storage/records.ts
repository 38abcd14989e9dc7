import type { Summary } from '../core/rules';
import type { Seat } from '../core/seats';
import type { Message } from '../core/text';

export type Names = Partial<Record<Seat, string>>;

/** A copy of the deck that a player brought, so that a saved game does not change when the library does. */
export interface SeatDeck {
  name: string;
  /** Each game validates its own cards when it reads them. */
  cards: unknown[];
}

/** What players may say about a game at any time. It is not part of the history, so undo leaves it alone. */
export interface Details {
  names: Names;
  decks?: Partial<Record<Seat, SeatDeck>>;
}

export interface MatchRecord extends Details {
  format: 1;
  id: string;
  game: string;
  /** Set on the working state of a stand-alone tool, which is not a past game. */
  tool?: string;
  /** The touch on screen, and how many are stored. Undo moves the cursor. */
  cursor: number;
  length: number;
  /** Goes up with every write, so that a stale tab cannot overwrite a newer game. */
  revision: number;
  startedAt: number;
  touchedAt: number;
  summary: Summary;
}

/** One touch: what happened, and the whole state after it. */
export interface Touch<State = unknown> {
  happened: Message[];
  state: State;
}
