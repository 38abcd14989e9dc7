import type { Seat } from './seats';
import type { Message } from './text';

/** An official rule number such as `506.3b`, or the id of a reference entry where the game has no number. */
export type RuleId = string;

export interface Against {
  kind: 'against';
  rule: RuleId;
  why: Message;
}

/** Only `impossible` is refused. The cards are on the table, so `against` is advice that players may overrule. */
export type Verdict = { kind: 'fine' } | Against | { kind: 'impossible' };

export const FINE: Verdict = { kind: 'fine' };
export const IMPOSSIBLE: Verdict = { kind: 'impossible' };
export const against = (rule: RuleId, why: Message): Verdict => ({ kind: 'against', rule, why });

export interface Result<State> {
  state: State;
  /** At least one line for the log. The first names the touch, and labels undo. */
  happened: Message[];
}

/** What the list of past games shows without opening a game. */
export interface Summary {
  first: Seat;
  turn: number;
  winner?: Seat | 'draw';
}

export interface Rules<State, Command> {
  check(state: State, command: Command): Verdict;
  /** Never asks whether the command is legal, and never changes `state`. */
  apply(state: State, command: Command): Result<State>;
  /** Validates stored or shared data: a state that is safe to play on, or undefined. */
  read(data: unknown): State | undefined;
  summary(state: State): Summary;
}
