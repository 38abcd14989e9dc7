import type { Seat } from '../../../core/seats';
import type { Facts, Pile, Reading } from './state';
import type { Step } from './steps';

export const KINDS = ['digimon', 'option'] as const;
export type Kind = (typeof KINDS)[number];
type Counts = Record<'points' | 'hand' | 'dark' | 'removed', number>;

export type Command =
  /** The open prompt's ordinary answer. */
  | { type: 'next' }
  // Prepare and evolve.
  | { type: 'discard'; count: number }
  | { type: 'redraw'; seat: Seat }
  /** The second player's first card also ends the first player's setting. */
  | { type: 'set'; seat: Seat; kind: Kind }
  | { type: 'setOn'; id: number }
  | { type: 'cost'; seat: Seat; total: number }
  | { type: 'emptyDeck' }
  /**
   * The Digimon that is being asked about joins the line-up, or evolves, and is this card. Both players have set, and
   * no cost was over 10.
   */
  | { type: 'arrive'; facts: Facts }
  | { type: 'notMet' }
  // Battle. Several attackers make an alpha attack, and no target means the player.
  | { type: 'attack'; attackers: number[]; target?: number }
  | { type: 'pass'; id: number }
  | { type: 'endRound' }
  | { type: 'defend'; defenders: number[] }
  | { type: 'command'; seat: Seat }
  | { type: 'power'; seat: Seat; power: number }
  /** With `deleted`, the loser's fate is settled in the same touch. */
  | { type: 'result'; winner: Seat | 'draw'; deleted?: boolean }
  | { type: 'delete'; deleted: boolean }
  // Card effects and corrections.
  | { type: 'points'; seat: Seat; points: number }
  | { type: 'move'; seat: Seat; from: Pile; to: Pile; count: number }
  | { type: 'put'; seat: Seat; from: Pile; kind: Kind }
  | { type: 'evolveNow'; id: number }
  | { type: 'leave'; id: number; to: Pile }
  | { type: 'takeBack'; id: number }
  | { type: 'turn'; id: number; spent: boolean }
  | { type: 'describe'; id: number; facts: Facts }
  | { type: 'shiftLeft'; id: number }
  | { type: 'catchUp'; round: number; first: Seat; counts: Record<Seat, Counts> }
  | { type: 'goTo'; step: Step }
  | { type: 'first'; seat: Seat }
  | { type: 'reading'; reading: Reading }
  | { type: 'concede'; seat: Seat }
  | { type: 'playOn' };
