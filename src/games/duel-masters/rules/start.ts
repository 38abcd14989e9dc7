import { bySeat, type Seat } from '../../../core/seats';
import { type Options, type Side, type State, ZONES } from './state';

const DECK_SIZE = 40;
const SHIELDS = 5;
const HAND = 5;
export const MIN_DECK_SIZE = SHIELDS + HAND + 1;

export interface Setup extends Options {
  mode: State['mode'];
  first: Seat;
  deckSize: number;
}

export function start(setup: Partial<Setup> = {}): State {
  const { mode = 'table', first = 'p1', deckSize = DECK_SIZE, edition = 'current', oneAtATime = false } = setup;
  let nextId = 1;
  const side = (): Side => {
    const piles = Object.fromEntries(ZONES.map((zone) => [zone, { unknown: 0, cards: [] }]));
    return {
      ...(piles as unknown as Side),
      deck: { unknown: deckSize - SHIELDS - HAND, cards: [] },
      hand: { unknown: HAND, cards: [] },
      shields: { unknown: 0, cards: Array.from({ length: SHIELDS }, () => ({ id: nextId++, face: {} })) },
      brought: 0,
      owed: [],
      declares: [],
    };
  };
  const sides = bySeat(side);
  return {
    mode,
    edition,
    oneAtATime,
    light: setup.light ?? mode !== 'table',
    pace: 'guided',
    deckSize,
    first,
    turn: 1,
    active: first,
    regular: first,
    extraTurns: [],
    step: 'charge',
    charged: false,
    sides,
    frames: [],
    effects: [],
    nextId,
    effectsSoFar: 0,
  };
}
