import { bySeat, other, type Seat, SEATS } from '../../../core/seats';
import { type Message, message } from '../../../core/text';
import { draw } from './effects';
import { characters, expire } from './field';
import { DECK_LIMIT, MAIN_LIFE, MIND_LIFE, OPENING_HAND, READINGS, type State } from './state';

/** A new game, with the first player's draw made. A rematch keeps the readings of `like`. */
export function start(first: Seat, like?: State): State {
  const state: State = {
    first,
    active: first,
    turn: 1,
    phase: 'main',
    players: bySeat(() => ({
      life: MAIN_LIFE,
      mind: MIND_LIFE,
      deck: DECK_LIMIT - OPENING_HAND,
      hand: OPENING_HAND,
      abyss: 0,
      erased: 0,
      barrier: 0,
      field: [],
      waived: [],
    })),
    summoned: 0,
    chain: [],
    readings: like?.readings ?? (Object.fromEntries(READINGS.map((reading) => [reading, true])) as State['readings']),
  };
  draw(state, first);
  return state;
}

/** The other player starts after all, so the first draw is theirs. */
export function changeFirst(state: State, seat: Seat): Message[] {
  const former = state.players[state.first];
  if (former.hand > 0) {
    former.hand--;
    former.deck++;
  }
  state.first = state.active = seat;
  return [message('log.first', { who: { seat } }), draw(state, seat)];
}

/** Forgets all that lasts for one turn. */
export function freshTurn(state: State): void {
  expire(state, 'battle');
  expire(state, 'turn');
  for (const character of characters(state)) {
    character.attacks = 0;
    character.twice = false;
  }
  delete state.battle;
  state.phase = 'main';
}

export function endTurn(state: State): Message[] {
  const happened = [message('log.endTurn', { who: { seat: state.active } })];
  for (const seat of SEATS) {
    const player = state.players[seat];
    if (player.barrier > 0 && --player.barrier === 0) happened.push(message('log.barrierGone', { who: { seat } }));
  }
  freshTurn(state);
  state.turn++;
  state.active = other(state.active);
  return [...happened, draw(state, state.active)];
}
