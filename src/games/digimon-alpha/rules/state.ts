import * as v from 'valibot';
import { distinct, Natural, Positive, readerOf, SeatId } from '../../../core/schema';
import { bySeat, other, type Seat, SEATS } from '../../../core/seats';
import { STEPS } from './steps';

export const DECK_SIZE = 32;
export const HAND_SIZE = 6;
export const POINTS = 100;
export const ATTACK_POINTS = 10;
export const COST_LIMIT = 10;
export const SET_LIMIT = 3;
export const OPTION_SLOTS = 3;
export const MAX_NUMBER = 9_999_999;
export const MAX_TEXT = 200;

export const PILES = ['deck', 'hand', 'dark', 'removed'] as const;
export type Pile = (typeof PILES)[number];
export const BATTLE_TYPES = ['A', 'B', 'C'] as const;
export type BattleType = (typeof BATTLE_TYPES)[number];
/** No source says what a loser's damage is, so the players may agree on a reading. */
export const READINGS = ['ask', 'power', 'difference'] as const;
export type Reading = (typeof READINGS)[number];

export const Amount = v.pipe(Natural, v.maxValue(MAX_NUMBER));
const Count = v.pipe(Amount, v.maxValue(DECK_SIZE));
const Label = v.pipe(v.string(), v.maxLength(MAX_TEXT));

/** What players have said about a card. Unknown is not zero, and never causes a warning. */
export const FactsSchema = v.object({
  name: v.optional(Label),
  speed: v.optional(Amount),
  hp: v.optional(Amount),
  type: v.optional(v.picklist(BATTLE_TYPES)),
  faction: v.optional(Label),
});

export const FACTS = Object.keys(FactsSchema.entries) as (keyof Facts)[];

/** Picks the facts out of a card on the table, in the library or in a deck. */
export const readFacts = readerOf(FactsSchema);

const OptionSchema = v.object({
  id: Positive,
  name: v.optional(Label),
  spent: v.boolean(),
  /** Set this round and not yet lined up. */
  fresh: v.boolean(),
});

const DigimonSchema = v.object({
  ...OptionSchema.entries,
  ...FactsSchema.entries,
  /** Cards set on it this round whose evolution conditions are not yet checked. */
  evolving: Count,
  /** It passed this round: still ready, but its action is over. */
  passed: v.boolean(),
});

const PlayerSchema = v.object({
  points: Amount,
  deck: Count,
  hand: Count,
  dark: Count,
  removed: Count,
  /** From the left. */
  digimon: v.array(DigimonSchema),
  options: v.array(OptionSchema),
  // The rest lasts for one round.
  redrawn: v.boolean(),
  lifespan: v.boolean(),
  cost: v.optional(Amount),
  /** Cards held before the draw, where discarding was not asked about. Any that went are recorded with the setting. */
  held: v.optional(Count),
});

const AttackSchema = v.object({
  seat: SeatId,
  step: v.picklist(['defend', 'commands', 'compare', 'delete']),
  onPlayer: v.boolean(),
  /** Each player's Digimon in it, leader first. */
  groups: v.object(bySeat(() => v.array(Positive))),
  commandTurn: SeatId,
  powers: v.object(bySeat(() => v.optional(Amount))),
  loser: v.optional(SeatId),
});

const Shape = v.object({
  round: Positive,
  starter: SeatId,
  first: SeatId,
  step: v.picklist(STEPS),
  /** Who is doing the step, until the battle phase. */
  seat: SeatId,
  players: v.object(bySeat(() => PlayerSchema)),
  attack: v.optional(AttackSchema),
  reading: v.picklist(READINGS),
  outcome: v.optional(v.object({ winner: SeatId, why: v.picklist(['points', 'conceded']) })),
  nextId: Positive,
});

export type Facts = v.InferOutput<typeof FactsSchema>;
export type Option = v.InferOutput<typeof OptionSchema>;
export type Digimon = v.InferOutput<typeof DigimonSchema>;
export type Player = v.InferOutput<typeof PlayerSchema>;
export type Attack = v.InferOutput<typeof AttackSchema>;
export type State = v.InferOutput<typeof Shape>;

export const cardsOf = (player: Player): (Digimon | Option)[] => [...player.digimon, ...player.options];

export const onField = (player: Player): number =>
  player.digimon.reduce((sum, digimon) => sum + 1 + digimon.evolving, player.options.length);

export const offField = (player: Player): number => PILES.reduce((sum, pile) => sum + player[pile], 0);

function attackHolds({ attack, players, step }: State): boolean {
  if (!attack) return true;
  const present = (seat: Seat): boolean =>
    distinct(attack.groups[seat]) &&
    attack.groups[seat].every((id) => players[seat].digimon.some((digimon) => digimon.id === id));
  return (
    step === 'act' &&
    SEATS.every(present) &&
    attack.groups[attack.loser ?? attack.seat].length > 0 &&
    (attack.loser !== undefined || (attack.groups[other(attack.seat)].length === 0) === (attack.step === 'defend')) &&
    (attack.loser !== undefined) === (attack.step === 'delete')
  );
}

function holdsTogether(state: State): boolean {
  const players = SEATS.map((seat) => state.players[seat]);
  const ids = players.flatMap(cardsOf).map((card) => card.id);
  return (
    distinct(ids) &&
    ids.every((id) => id < state.nextId) &&
    players.every((player) => onField(player) + offField(player) === DECK_SIZE) &&
    attackHolds(state)
  );
}

export const StateSchema = v.pipe(Shape, v.check(holdsTogether));

/** Round 1 has no readying or discarding, so a game opens with six cards drawn and the first player to set. */
export const start = (first: Seat, like?: State): State => ({
  round: 1,
  starter: first,
  first,
  step: 'set',
  seat: first,
  players: bySeat(() => ({
    points: POINTS,
    deck: DECK_SIZE - HAND_SIZE,
    hand: HAND_SIZE,
    dark: 0,
    removed: 0,
    digimon: [],
    options: [],
    redrawn: false,
    lifespan: false,
  })),
  reading: like?.reading ?? 'ask',
  nextId: 1,
});
