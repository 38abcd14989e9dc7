import type { Seat } from '../../../core/seats';
import type { AttackType, Change, Character, Count, Life, Outcome, Pile, Reading, Source } from './state';
import type { Phase, StepId } from './steps';

/** One character, or all that these players have now, or those of one attack type. */
export type Scope = { id: number } | { seats: readonly Seat[]; type?: AttackType };

export const REMOVALS = ['destroy', 'annihilate', 'erase', 'toHand', 'toDeck'] as const;
export type Removal = (typeof REMOVALS)[number];

export type Printed = Partial<Pick<Character, 'name' | 'attack' | 'mind'>>;

export type Effect =
  | { do: 'change'; scope: Scope; change: Change }
  | { do: 'remove'; scope: Scope; how: Removal }
  | { do: 'switch' | 'twice'; scope: Scope }
  | { do: 'summon'; seat: Seat; attackType: AttackType; from: 'hand' | 'deck'; printed?: Printed }
  /** Magic damage outside battle. Unlike lowered life, a barrier stops it. */
  | { do: 'damage'; seat: Seat; n: number }
  | { do: 'life'; seat: Seat; life: Life; by: number }
  | { do: 'barrier'; seat: Seat; turns: number }
  | { do: 'move'; seat: Seat; from: Pile; to: Pile }
  | { do: 'draw' | 'lose'; seat: Seat }
  | { do: 'negate' };

export const raising = (id: number, by: number): Effect => ({
  do: 'change',
  scope: { id },
  change: { of: 'attack', by, until: 'turn' },
});

export type Command =
  /** With `linked`, it is what the chain's current card does; otherwise it is just recorded. */
  | { type: 'effect'; effect: Effect; linked?: boolean }
  | { type: 'activate'; seat: Seat; source: Source; name?: string }
  /** A physical card that raises its player's character for the turn, and that nobody answers. */
  | { type: 'boost'; id: number; by: number }
  | { type: 'start'; id: number }
  | { type: 'resolved' }
  | { type: 'attack'; attacker: number; target?: number; quick: boolean }
  /** With `endTurn`, a result that leaves the game undecided also ends the turn. */
  | { type: 'next'; quick: boolean; endTurn?: boolean }
  | { type: 'step'; step: StepId }
  /** With `settle`, the result is also applied, in the same touch. */
  | { type: 'rule'; outcome: Outcome; settle?: boolean }
  | { type: 'callOff' }
  | { type: 'describe'; id: number; facts: Partial<Omit<Character, 'id'>> }
  | { type: 'phase'; phase: Phase }
  | { type: 'endTurn' }
  | { type: 'catchUp'; counts: Partial<Record<Seat, Partial<Record<Count, number>>>>; turn?: number; active?: Seat }
  | { type: 'first' | 'concede'; seat: Seat }
  | { type: 'reading'; reading: Reading; on: boolean }
  | { type: 'playOn' };
