import { touch } from '../../../core/commands';
import type { Rules } from '../../../core/rules';
import { readerOf } from '../../../core/schema';
import { perform } from './apply';
import { check } from './check';
import type { Command } from './commands';
import { isAsking, runOn } from './round';
import { type State, StateSchema } from './state';

export const rules: Rules<State, Command> = {
  check,
  apply: (state, command) =>
    touch(state, (draft, log) => {
      perform(draft, command, log);
      runOn(draft, log);
    }),
  read(data) {
    const state = readerOf(StateSchema)(data);
    // A game with no winner and no open prompt could not go on.
    return state && (state.outcome || isAsking(state)) ? state : undefined;
  },
  summary: ({ starter, round, outcome }) => ({
    first: starter,
    turn: round,
    ...(outcome && { winner: outcome.winner }),
  }),
};
