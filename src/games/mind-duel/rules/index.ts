import type { Rules } from '../../../core/rules';
import { apply } from './apply';
import { check } from './check';
import type { Command } from './commands';
import { decision } from './defeat';
import { read, type State } from './state';

export const rules: Rules<State, Command> = {
  check,
  apply,
  read,
  summary(state) {
    const winner = decision(state)?.winner;
    return { first: state.first, turn: state.turn, ...(winner && { winner }) };
  },
};
