import * as v from 'valibot';
import { distinct, Natural, Positive, readerOf, SeatId, Whole } from '../../../core/schema';
import { SEATS } from '../../../core/seats';
import { BATTLE_STEPS, PHASES } from './steps';

export const DECK_LIMIT = 35;
export const OPENING_HAND = 4;
export const MAIN_LIFE = 3000;
export const MIND_LIFE = 20;
export const ABYSS_LIMIT = 30;
export const BARRIER_TURNS = 3;
export const MAX_NAME = 200;

export const ATTACK_TYPES = ['physical', 'magic'] as const;
/** What can go on the chain. An ability belongs to a character, so no card leaves the hand for it. */
export const SOURCES = ['physical', 'magic', 'mind', 'ability'] as const;
export const DURATIONS = ['battle', 'turn', 'field'] as const;
export const STATS = ['attack', 'mind'] as const;
export const IMMUNITIES = ['battle', 'effect'] as const;
export const LIVES = ['life', 'mind'] as const;
const PILES = ['deck', 'hand', 'abyss', 'erased'] as const;
export const COUNTS = [...LIVES, ...PILES, 'barrier'] as const;
export const DEFEATS = [...LIVES, 'abyss', 'deck', 'effect', 'concede'] as const;
/** Points that the source leaves open. Each is on by default, and the players may turn it off. */
export const READINGS = ['magicDestroys', 'mindDestroys', 'tieDestroys', 'direct', 'bypass', 'lastFirst'] as const;

const name = v.optional(v.pipe(v.string(), v.maxLength(MAX_NAME)));

const change = v.object({ of: v.picklist(STATS), by: Whole, until: v.picklist(DURATIONS) });

/** What is printed on a card, as far as anybody has said. */
const face = v.object({
  name,
  type: v.optional(v.picklist(ATTACK_TYPES)),
  attack: v.optional(Natural),
  mind: v.optional(Natural),
});

const character = v.object({
  id: Natural,
  type: v.picklist(ATTACK_TYPES),
  name,
  /** The printed values. They are absent until somebody says them, which is not the same as 0. */
  attack: v.optional(Natural),
  mind: v.optional(Natural),
  changes: v.array(change),
  immune: v.array(v.picklist(IMMUNITIES)),
  switched: v.boolean(),
  /** Attacks made this turn, and whether an effect allows a second. */
  attacks: Natural,
  twice: v.boolean(),
});

const player = v.object({
  ...v.entriesFromList(COUNTS, Natural),
  field: v.array(character),
  /** A defeat that no count shows. */
  out: v.optional(v.picklist(DEFEATS)),
  /** Defeats that the players chose to play past. Each is forgotten once it no longer holds. */
  waived: v.array(v.picklist(DEFEATS)),
});

const outcome = v.object({
  destroyed: v.array(SeatId),
  damage: v.optional(v.object({ seat: SeatId, to: v.picklist(LIVES), n: Natural })),
});

const battle = v.object({
  seat: SeatId,
  attacker: Natural,
  /** Absent in a direct attack. */
  target: v.optional(Natural),
  step: v.picklist(BATTLE_STEPS.map((step) => step.id)),
  recheck: v.boolean(),
  /** The result as the players decided it, in place of the worked-out one. */
  ruled: v.optional(outcome),
});

const link = v.object({ id: Natural, seat: SeatId, source: v.picklist(SOURCES), name });

const table = v.object({
  first: SeatId,
  active: SeatId,
  turn: Positive,
  phase: v.picklist(PHASES.map((phase) => phase.id)),
  players: v.object(v.entriesFromList(SEATS, player)),
  summoned: Natural,
  battle: v.optional(battle),
  /** In order of activation. */
  chain: v.array(link),
  resolving: v.optional(Natural),
  readings: v.object(v.entriesFromList(READINGS, v.boolean())),
});

export type State = v.InferOutput<typeof table>;
export type Player = v.InferOutput<typeof player>;
export type Character = v.InferOutput<typeof character>;
export type Face = v.InferOutput<typeof face>;
export type Change = v.InferOutput<typeof change>;
export type Battle = v.InferOutput<typeof battle>;
export type Outcome = v.InferOutput<typeof outcome>;
export type Link = v.InferOutput<typeof link>;
export type AttackType = (typeof ATTACK_TYPES)[number];
export type Source = (typeof SOURCES)[number];
export type Stat = (typeof STATS)[number];
export type Life = (typeof LIVES)[number];
export type Pile = (typeof PILES)[number];
export type Count = (typeof COUNTS)[number];
export type Defeat = (typeof DEFEATS)[number];
export type Reading = (typeof READINGS)[number];

const ids = (things: readonly { id: number }[]): number[] => things.map((thing) => thing.id);

function idsHold({ players, summoned, battle, chain, resolving }: State): boolean {
  const characters = SEATS.flatMap((owner) => ids(players[owner].field));
  const inBattle = SEATS.every((owner) => {
    const id = owner === battle?.seat ? battle.attacker : battle?.target;
    return id === undefined ? !battle?.ruled?.destroyed.includes(owner) : ids(players[owner].field).includes(id);
  });
  return (
    inBattle &&
    distinct(characters) &&
    characters.every((id) => id <= summoned) &&
    distinct(ids(chain)) &&
    (resolving === undefined || ids(chain).includes(resolving))
  );
}

export const read = readerOf(v.pipe(table, v.check(idsHold)));
export const readFace = readerOf(face);
