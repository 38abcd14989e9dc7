// What the rules do by themselves, even in the middle of an effect (703).
import { other, SEATS } from '../../../core/seats';
import { creatures, isHyper, might, powerChange, surePower } from './cards';
import { cardName, tell, who } from './log';
import { destroy } from './moving';
import type { Card, Game, Placed, State } from './state';

function atZeroPower(state: State, card: Card): boolean {
  const printed = isHyper(card) ? card.face.hyperPower : card.face.power;
  // Most creatures are plainly above 0, and this is checked after every step.
  if (typeof printed !== 'number' || printed + powerChange(card) > 0) return false;
  const beingReplaced = state.frames.some((frame) => frame.kind === 'event');
  return surePower(state, card) === 0 && !might(card, 'cannot-leave') && !beingReplaced && card.spared !== state.turn;
}

export function applyStateBased(game: Game): void {
  const weak = SEATS.flatMap((seat): Placed[] =>
    creatures(game, seat).flatMap((card) => (atZeroPower(game, card) ? [{ seat, zone: 'battle', card }] : [])),
  );
  for (const { card } of weak) tell(game, 'zero-power', { card: cardName(card.face) });
  if (weak.length > 0) destroy(game, weak);

  for (const side of Object.values(game.sides)) if (side.playsOn && side.deck.unknown > 0) side.playsOn = undefined;
  const out = SEATS.filter((seat) => game.sides[seat].deck.unknown === 0);
  // The rules name no result for two empty decks, so the app names none.
  if (out.length !== 1 || game.sides[out[0]!].playsOn || game.light || game.winner) return;
  game.winner = { seat: other(out[0]!), by: 'deck-out' };
  tell(game, 'won.deck-out', { who: who(game.winner.seat) });
}
