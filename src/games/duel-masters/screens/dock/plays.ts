// Summoning, casting and evolving from the hand. With a deck chosen, its cards are offered on the way.
import { isCreature } from '../../rules/cards';
import type { Face } from '../../rules/face';
import { canCover, untappedMana } from '../../rules/mana';
import type { State } from '../../rules/state';
import { t } from '../../text/controls';
import { type Offer, withBase, withCard } from '../deck';
import type { Duel } from '../duel';

export const spendable = (state: State): number =>
  state.step === 'attack' ? 0 : state.light ? Infinity : untappedMana(state.sides[state.active]);

/** The cost that was touched comes first, then the dearest that can be paid, then the nearest that cannot. */
function offer(state: State, title: string, fits: Offer['fits'], touched?: number): Offer {
  const mana = spendable(state);
  return {
    title,
    halves: true,
    fits,
    likely: ({ cost = touched ?? 0, civilizations = [] }) =>
      cost <= mana && canCover(state.sides[state.active], civilizations),
    rank: ({ cost = 0 }) => (cost === touched ? -Number.MAX_SAFE_INTEGER : cost <= mana ? -cost : cost),
  };
}

function playCard(duel: Duel, face: Face, pay: number, base?: number): void {
  const seat = duel.state().active;
  const play = (onto: number[]): void => duel.play({ type: 'play', seat, face, pay, onto });
  if (base === undefined) withBase(duel, seat, face, play);
  else play([base]);
}

/** A cost was touched: it finishes a cast or an evolution that is under way, or else summons. */
export function playFor(duel: Duel, cost: number): void {
  const [cast, evolve] = [duel.intent('cast'), duel.intent('evolve')];
  if (cast) return playCard(duel, { cost, ...cast.face, kind: 'spell' }, cost);
  if (evolve) return playCard(duel, { cost, ...evolve.face }, cost, evolve.card);
  const summons = offer(duel.state(), t('summon'), ({ kind }) => kind !== 'spell', cost);
  withCard(duel, duel.state().active, summons, (face) => playCard(duel, { cost, ...face }, face?.cost ?? cost));
}

// A deck's card that the library lacks has no type, so it may be either of these.

export function startCasting(duel: Duel): void {
  const spells = offer(duel.state(), t('cast'), ({ kind = 'spell' }) => kind === 'spell');
  withCard(duel, duel.state().active, spells, (face) =>
    face?.cost === undefined
      ? duel.intend({ kind: 'cast', face })
      : playCard(duel, { ...face, kind: 'spell' }, face.cost),
  );
}

export function startEvolving(duel: Duel, card: number): void {
  // Any creature, since a NEO creature may evolve without being an evolution.
  const evolutions = {
    ...offer(duel.state(), t('evolve'), isCreature),
    likely: (face: Face) => face.evolution ?? !face.read,
  };
  withCard(duel, duel.state().active, evolutions, (face) =>
    face?.cost === undefined ? duel.intend({ kind: 'evolve', card, face }) : playCard(duel, face, face.cost, card),
  );
}
