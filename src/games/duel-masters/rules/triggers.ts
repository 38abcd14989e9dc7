// Adding to the waiting effects.
import { other, type Seat } from '../../../core/seats';
import { cardsInPlay } from './cards';
import { type Face, type Moment, SHIELD_ABILITIES } from './face';
import { effectName, tell } from './log';
import type { Card, Cause, Effect, Game, State } from './state';

export const isShieldAbility = (cause: Cause): boolean => (SHIELD_ABILITIES as readonly Cause[]).includes(cause);

export function addEffect(game: Game, about: Omit<Effect, 'id' | 'n'>): Effect {
  const effect: Effect = { ...about, id: game.nextId++, n: ++game.effectsSoFar };
  if (isShieldAbility(effect.cause)) effect.batch = game.batch ??= effect.id;
  game.effects.push(effect);
  tell(game, 'triggered', { effect: effectName(effect) });
  return effect;
}

/** Enough of a card to name it after it has gone. */
export const glimpse = ({ name, cost, kind }: Face): Face => ({ name, cost, kind });

const listensFor = ({ face }: Card, moment: Moment): boolean =>
  Boolean(face.triggers?.includes(moment) || face.maybe?.includes(moment));

export const anyListens = (state: State, seat: Seat, moment: Moment): boolean =>
  cardsInPlay(state, seat).some((card) => listensFor(card, moment));

/** Something happened to this card. */
export function trigger(game: Game, seat: Seat, card: Card, moment: Moment): void {
  if (!listensFor(card, moment)) return;
  addEffect(game, { seat, cause: moment, face: glimpse(card.face), unsure: !card.face.triggers?.includes(moment) });
}

/** Something happened that this player's cards in play may be watching for. */
export function triggerAll(game: Game, seat: Seat, moment: Moment, except?: Card): void {
  for (const card of cardsInPlay(game, seat)) if (card.id !== except?.id) trigger(game, seat, card, moment);
}

/** `seat` did something that both sides may be watching for. */
export function announce(game: Game, seat: Seat, deed: 'enters' | 'attacks' | 'casts', except?: Card): void {
  triggerAll(game, seat, `ally-${deed}`, except);
  triggerAll(game, other(seat), `enemy-${deed}`);
}
