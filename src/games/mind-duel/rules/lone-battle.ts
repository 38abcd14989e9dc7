import { changed } from '../../../core/commands';
import { other } from '../../../core/seats';
import { enter } from './field';
import type { AttackType, State } from './state';
import { start } from './turn';

/** The table of the stand-alone checklist: player 1's one character attacks player 2's. */
export const loneBattle = (like?: State): State =>
  withTarget(
    changed(start('p1', like), (state) => {
      state.phase = 'battle';
      state.battle = { seat: 'p1', attacker: enter(state, 'p1', 'physical').id, step: 'answer', recheck: false };
    }),
    'physical',
  );

/** Gives that battle a fresh target, or none for a direct attack. */
export const withTarget = (before: State, type?: AttackType): State =>
  changed(before, (state) => {
    const battle = state.battle!;
    const defender = other(battle.seat);
    state.players[defender].field = [];
    delete battle.ruled;
    delete battle.target;
    if (type) battle.target = enter(state, defender, type).id;
  });
