// From the end of one turn to the mana charge of the next.
import { other } from '../../../core/seats';
import type { Behaviours } from './behaviour';
import { canTap, cardsInPlay, has } from './cards';
import { tell, who } from './log';
import { confirmMana } from './mana';
import { endTurnMarkers, expire, expireOn } from './markers';
import type { Card, Game, State, TurnChange } from './state';
import { addEffect, glimpse, triggerAll } from './triggers';
import { put, takeUnknown } from './zones';

export const silentSkillers = (state: State): Card[] =>
  cardsInPlay(state, state.active).filter((card) => card.tapped && has(card, 'silent-skill') && !has(card, 'no-untap'));

function handOver(game: Game): void {
  endTurnMarkers(game);
  // Extra turns come straight after the turn that gained them, the turn player's first (500.5, 500.5a).
  const gained = game.extraTurns.splice(game.olderExtraTurns ?? 0);
  game.extraTurns.unshift(...gained.sort((a, b) => Number(b === game.active) - Number(a === game.active)));
  const extra = game.extraTurns.shift();
  game.olderExtraTurns = game.extraTurns.length || undefined;
  if (!extra) game.regular = other(game.regular);
  game.active = extra ?? game.regular;
  game.turn++;
  game.step = 'start';
  game.charged = false;
  game.last = undefined;
  expire(game, ({ until, seat }) => until === 'my-turn' && seat === game.active);
  tell(game, extra ? 'extra-turn-began' : 'turn-began', { who: who(game.active), n: game.turn });
}

function untap(game: Game): void {
  const seat = game.active;
  const side = game.sides[seat];
  confirmMana(side);
  for (const card of side.mana.cards) if (card.tapped) delete card.tapped;
  for (const card of side.battle.cards) {
    if (card.tapped && canTap({ seat, zone: 'battle', card }) && !has(card, 'no-untap')) delete card.tapped;
    expireOn(card, ({ until }) => until === 'untap');
  }
}

export const TURN: Behaviours<TurnChange> = {
  'turn-end': {
    enter(game) {
      game.step = 'end';
      for (const seat of [game.active, other(game.active)]) {
        triggerAll(game, seat, seat === game.active ? 'turn-end' : 'enemy-turn-end');
        for (const card of cardsInPlay(game, seat).filter((it) => has(it, 'returns-to-deck'))) {
          addEffect(game, { seat, cause: 'returns-to-deck', face: glimpse(card.face), card: card.id });
        }
      }
    },
  },
  handover: { enter: handOver },
  'silent-skill': { decides: (state) => silentSkillers(state).length > 0 },
  untap: { enter: untap },
  'turn-start': {
    enter(game) {
      triggerAll(game, game.active, 'turn-start');
      triggerAll(game, other(game.active), 'enemy-turn-start');
    },
  },
  // The first turn begins at the mana charge, which is how its draw is skipped (500.6).
  draw: {
    enter(game) {
      game.step = 'draw';
      if (game.sides[game.active].deck.unknown === 0) return;
      put(game, game.active, 'hand', takeUnknown(game, game.active, 'deck'));
      if (!game.light) tell(game, 'drew', { who: who(game.active), n: 1 });
    },
    leave: (game) => void (game.step = 'charge'),
  },
};
