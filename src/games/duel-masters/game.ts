import type { Game } from '../../match/types';
import { rules } from './rules';
import type { Command } from './rules/commands';
import { restart } from './rules/restart';
import { start } from './rules/start';
import type { State } from './rules/state';
import { tracking } from './screens/preferences';
import { Table } from './screens/Table';
import { words } from './text/words';

export default {
  rules,
  words,
  start: (first, like) => (like ? restart(like, { first }) : start({ first, light: tracking() === 'light' })),
  Table,
} satisfies Game<State, Command>;
