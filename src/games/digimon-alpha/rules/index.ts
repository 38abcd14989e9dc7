import * as v from 'valibot';
import type { Rules } from '../../../core/rules';
import { perform, touch } from './apply';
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
    const { success, output } = v.safeParse(StateSchema, data);
    // A game with no winner and no open prompt could not go on.
    return success && (output.outcome || isAsking(output)) ? output : undefined;
  },
  summary: ({ starter, round, outcome }) => ({
    first: starter,
    turn: round,
    ...(outcome && { winner: outcome.winner }),
  }),
};
