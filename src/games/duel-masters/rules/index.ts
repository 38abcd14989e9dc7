import type { Rules } from '../../../core/rules';
import { apply } from './apply';
import { check } from './check';
import type { Command } from './commands';
import { read } from './read';
import type { State } from './state';

export const rules: Rules<State, Command> = {
  check,
  apply,
  read,
  summary: ({ first, turn, winner }) => ({ first, turn, winner: winner?.seat }),
};
