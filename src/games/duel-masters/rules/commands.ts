import type { Seat } from '../../../core/seats';
import type { Declaration, Face } from './face';
import type { Cause, Event, Marker, Options, Outcome, Pace, Zone } from './state';
import type { StepId, TurnStep } from './steps';

export type Counts = Record<'deck' | 'hand' | 'shields' | 'mana' | 'untapped' | 'battle' | 'graveyard', number>;

/** `cards` are ids; `count` takes that many more that nobody has described. */
interface Some {
  seat: Seat;
  from: Zone;
  cards?: number[];
  count?: number;
}

/** The ways in which a card may change zone. */
export interface How {
  tapped?: boolean;
  /** Nothing triggers, and nothing stops it. */
  correction?: boolean;
  /** Ask about a replacement first; `false` where that has been settled. */
  instead?: boolean;
}

export interface Commands {
  // The turn
  charge: { face?: Face };
  play: {
    seat: Seat;
    face: Face;
    /** Mana to tap. */
    pay: number;
    /** The hand, where nothing is said. */
    from?: Zone | 'outside';
    card?: number;
    /** The bases that it evolves from. */
    onto?: number[];
    /** The creature or shield that it is attached to. */
    on?: number;
    /** An effect allows it, so the turn and the step do not matter. */
    granted?: boolean;
    /** It starts the game in play, or was missed: nothing triggers. */
    correction?: boolean;
  };
  'end-turn': { stops?: StepId[] };
  'skip-turn': object;
  'extra-turn': { seat: Seat };
  'silent-skill': { card: number };

  // Cards
  move: Some & How & { to: Zone };
  /** Moves one card out of a pile: 0 is its top card. */
  peel: How & { card: number; index: number; to: Zone };
  /** Puts a card under an evolution or a shield. */
  stack: { card: number; from: Zone };
  tap: { cards: number[]; tapped?: boolean };
  describe: { card: number; face: Face };
  mark: { card: number; marker: Marker };
  unmark: { card: number; index: number };
  attach: { card: number; on?: number; pay: number };
  flip: { card: number };
  'turn-over': { card: number };
  seal: { card: number; by: 1 | -1 };

  // Attacks, battles and breaks
  attack: { attacker: number; target?: number; pace: Pace; stops?: StepId[] };
  /** In the walkthrough, where the target is a question. */
  aim: { target: number };
  next: object;
  pace: { pace: Pace };
  'stop-at': { step: StepId };
  /** The last of `cards` takes the attack. */
  block: { cards: number[]; guard?: boolean };
  'no-blockers': object;
  battle: { attacker: number; defender: number };
  outcome: { outcome: Outcome; instead?: boolean };
  'choose-shields': { count: number; shields?: number[]; burns?: boolean; before?: boolean };
  'one-more-shield': object;
  /** By an effect. */
  break: { seat: Seat; count: number; shields?: number[]; unbroken?: boolean; before?: boolean };

  // Effects
  note: { seat: Seat; cause?: Cause; face?: Face };
  declare: { seat: Seat; ability: Declaration; face?: Face };
  /** `whole` also finishes it; `fails` is for one that cannot be carried out. */
  start: { effect: number; whole?: boolean; fails?: boolean };
  /** `target` is the creature that a G-Strike stops. */
  finish: { target?: number };
  drop: { effect: number };
  event: { event: Event['event'] };
  claim: { by: Event['claims'][number] };
  /** `free` says that staying costs nothing, so a creature at power 0 is not asked about again this turn. */
  replace: { to: Zone | 'stays' | 'top-card'; free?: boolean };

  // Corrections and the game as a whole
  'catch-up': { counts: Record<Seat, Counts>; turn: number; active: Seat };
  'set-step': { step: TurnStep };
  'set-turn-player': { seat: Seat };
  options: Partial<Options>;
  deck: { seat: Seat; declares: Declaration[] };
  win: { seat: Seat; by: 'concession' | 'effect' };
  'play-on': object;
}

export type Command = { [Type in keyof Commands]: { type: Type } & Commands[Type] }[keyof Commands];
