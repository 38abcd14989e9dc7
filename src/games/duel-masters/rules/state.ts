// The state of a game, which is also its save format.
import * as v from 'valibot';
import { SeatId } from '../../../core/schema';
import { type Seat, SEATS } from '../../../core/seats';
import type { Message } from '../../../core/text';
import { Count, DECLARATIONS, Face, KEYWORDS, MOMENTS, SHIELD_ABILITIES, Whole } from './face';
import { EDITIONS, STEP_IDS, TURN_STEPS } from './steps';

export const ZONES = ['deck', 'hand', 'shields', 'mana', 'battle', 'graveyard', 'hyperspatial', 'gr', 'abyss'] as const;
export type Zone = (typeof ZONES)[number];

/** `my-turn` is the start of the next turn of the marker's `seat`; `untap` is just after the card's next untap. */
export const EXPIRIES = ['turn', 'attack', 'battle', 'my-turn', 'untap', 'game'] as const;
export const EVENTS = ['destruction', 'leaving', 'break', 'battle', 'draw', 'spell', 'loss', 'other'] as const;
export const PACES = ['guided', 'quick'] as const;
export type Pace = (typeof PACES)[number];
export const OUTCOMES = ['attacker', 'defender', 'neither', 'both'] as const;
export type Outcome = (typeof OUTCOMES)[number];

// prettier-ignore
export const CAUSES = [
  ...MOMENTS, ...DECLARATIONS, ...SHIELD_ABILITIES,
  'spell', 'slayer', 'after-battle', 'silent-skill', 'returns-to-deck', 'other',
] as const;
export type Cause = (typeof CAUSES)[number];

const maybe = v.optional;
const Flag = maybe(v.boolean());
const Steps = v.array(v.picklist(STEP_IDS));

const Marker = v.object({
  power: maybe(Whole),
  keyword: maybe(v.picklist(KEYWORDS)),
  hyper: Flag,
  until: v.picklist(EXPIRIES),
  seat: SeatId,
});
export type Marker = v.InferOutput<typeof Marker>;

const Card = v.object({
  id: Count,
  face: Face,
  tapped: Flag,
  /** The turn in which it entered the battle zone. */
  arrived: maybe(Count),
  /** The turn in which it last evolved, which is when its top card entered. */
  evolved: maybe(Count),
  /** The turn in which it stayed at power 0 for free. Only that destruction is settled: effects can still move it. */
  spared: maybe(Count),
  /** A psychic creature that has flipped to its larger side. */
  awakened: Flag,
  /** An evolution's bases or a shield's other cards, topmost first. */
  under: maybe(v.pipe(v.array(Face), v.nonEmpty())),
  markers: maybe(v.array(Marker)),
  seals: maybe(Count),
  /** The creature that it is crossed with, equipped to or attached to. */
  on: maybe(Count),
  castles: maybe(v.array(Face)),
  /** A face-up shield, or a field whose D Switch was used. */
  turned: Flag,
  /** Mana that the app tapped, and may choose again when a later payment needs this card. */
  guessed: Flag,
});
export type Card = v.InferOutput<typeof Card>;

/** Cards that nobody has described are a count, except where each has a state of its own. */
const Pile = v.object({ unknown: Count, cards: v.array(Card) });

const Side = v.object({
  ...v.entriesFromList(ZONES, Pile),
  /** Cards beyond the starting deck: hyperspatial and GR cards, and any that a wrong count could not supply. */
  brought: Whole,
  /** The civilizations owed by the payments that tapped the `guessed` mana. */
  owed: v.unwrap(Face.entries.civilizations),
  /** Hidden abilities that this player's deck holds, so that quick pace stops in their windows. */
  declares: v.array(v.picklist(DECLARATIONS)),
  /** The players chose to go on with this deck empty. */
  playsOn: Flag,
});
export type Side = v.InferOutput<typeof Side>;

const Effect = v.object({
  id: Count,
  /** 1, 2, … in order of triggering. */
  n: Count,
  seat: SeatId,
  cause: v.picklist(CAUSES),
  /** The card whose ability it is, or the card that it will play. */
  face: maybe(Face),
  /** The card that it acts on by itself, such as a Slayer's victim or the attacker that it was declared for. */
  card: maybe(Count),
  /** Shield abilities that were declared together. */
  batch: maybe(Count),
  /** Another of its batch has started. */
  begun: Flag,
  /** The card may not have this ability at all. */
  unsure: Flag,
});
export type Effect = v.InferOutput<typeof Effect>;

const procedure = {
  id: Count,
  step: v.picklist(STEP_IDS),
  /** It waits for a player's answer at this step. */
  asking: v.boolean(),
  /** The steps shown so far, this one included. */
  passed: Steps,
  /** Steps to stop at whatever the pace. */
  stops: Steps,
  /** An effect has started at this step, which closes its declarations. */
  closed: Flag,
};

const TurnChange = v.object({ kind: v.literal('turn'), ...procedure });
const Attack = v.object({
  kind: v.literal('attack'),
  ...procedure,
  attacker: Count,
  /** A creature, or nothing for the player. A block changes it; `declared` stays. */
  target: maybe(Count),
  declared: maybe(Count),
  blocked: Flag,
  broke: Flag,
  left: maybe(v.picklist(['attacker', 'target', 'blocker'])),
});
const Battle = v.object({
  kind: v.literal('battle'),
  ...procedure,
  inAttack: Flag,
  attacker: Count,
  defender: Count,
  outcome: maybe(v.picklist(OUTCOMES)),
  /** A player said that a replacement applies to a loser's destruction. */
  instead: Flag,
  /** Noted as powers are compared, since a Slayer that loses is gone by the time it resolves. */
  slayers: v.array(v.pick(Effect, ['seat', 'face', 'card', 'unsure'])),
});
const Break = v.object({
  kind: v.literal('break'),
  ...procedure,
  inAttack: Flag,
  /** Whose shields. */
  seat: SeatId,
  /** The shields still to break. */
  chosen: v.array(Count),
  /** The cards that have just left the shields, and the shield abilities declared for them. */
  cards: Count,
  declared: Count,
  /** They go to the graveyard in place of the hand. */
  burns: Flag,
  /** They are put into the hand without being broken (701.14b). */
  unbroken: Flag,
  /** A "before the break" ability has triggered for it. */
  heralded: Flag,
});
const Resolving = v.object({ kind: v.literal('effect'), id: Count, effect: Count });
const Event = v.object({
  kind: v.literal('event'),
  id: Count,
  event: v.picklist(EVENTS),
  card: maybe(Count),
  /** Where the card goes if nothing replaces that. */
  to: maybe(v.picklist(ZONES)),
  /** Only its top card would go there. */
  topOnly: Flag,
  /** Whose replacements could apply; `spell` is a spell's own. */
  claims: v.array(v.picklist([...SEATS, 'spell'])),
  replaced: Flag,
  /** The card that takes its place by Revolution Change. Any replacement calls the swap off (701.26b). */
  swap: maybe(Face),
});
export type TurnChange = v.InferOutput<typeof TurnChange>;
export type Attack = v.InferOutput<typeof Attack>;
export type Battle = v.InferOutput<typeof Battle>;
export type Break = v.InferOutput<typeof Break>;
export type Event = v.InferOutput<typeof Event>;
export type Running = TurnChange | Attack | Battle | Break;

const Frame = v.variant('kind', [TurnChange, Attack, Battle, Break, Resolving, Event]);
export type Frame = v.InferOutput<typeof Frame>;

const Options = v.object({
  edition: v.picklist(EDITIONS),
  oneAtATime: v.boolean(),
  /** Hand, deck and mana are not tracked. */
  light: v.boolean(),
});
export type Options = v.InferOutput<typeof Options>;

export const State = v.object({
  /** The stand-alone tools run on the same state, with a board that nobody sees. */
  mode: v.picklist(['table', 'attack', 'order']),
  ...Options.entries,
  pace: v.picklist(PACES),
  deckSize: Count,
  first: SeatId,
  turn: Count,
  active: SeatId,
  /** Who took the last turn that was not an extra one, and who is owed extra turns. */
  regular: SeatId,
  extraTurns: v.array(SeatId),
  /** How many of `extraTurns`, from the first, were gained before this turn. */
  olderExtraTurns: maybe(Count),
  step: v.picklist(TURN_STEPS),
  charged: v.boolean(),
  sides: v.object({ p1: Side, p2: Side }),
  /** Unfinished work, innermost last. */
  frames: v.array(Frame),
  /** Unfinished effects, waiting or resolving. */
  effects: v.array(Effect),
  /** The batch that a newly declared shield ability joins. */
  batch: maybe(Count),
  /** The card that was just charged or played, which the strip offers to describe or follow up. */
  last: maybe(v.object({ did: v.picklist(['charged', 'played']), seat: SeatId, card: maybe(Count) })),
  winner: maybe(v.object({ seat: SeatId, by: v.picklist(['direct-attack', 'deck-out', 'concession', 'effect']) })),
  /** Cards, frames and effects share one rising id, so ids also say which came first. */
  nextId: Count,
  effectsSoFar: Count,
});
export type State = v.InferOutput<typeof State>;

/** A state while one touch is being applied to it, with the lines for the log. */
export type Game = State & { log: Message[] };

export interface Placed {
  seat: Seat;
  zone: Zone;
  card: Card;
}
