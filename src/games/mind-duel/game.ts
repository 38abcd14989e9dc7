import type { Game } from '../../match/types';
import { rules } from './rules';
import type { Command } from './rules/commands';
import type { State } from './rules/state';
import { start } from './rules/turn';
import { Table } from './screens/Table';
import { messages } from './text/messages';

export default { rules, words: messages, start, Table } satisfies Game<State, Command>;
