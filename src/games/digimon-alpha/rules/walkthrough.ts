import * as v from 'valibot';
import { touch } from '../../../core/commands';
import { FINE, IMPOSSIBLE, type Rules } from '../../../core/rules';
import { readerOf } from '../../../core/schema';
import { other, type Seat, SEATS } from '../../../core/seats';
import { perform } from './apply';
import { declare } from './attack';
import { enter } from './cards';
import { check } from './check';
import type { Command } from './commands';
import { start, type State, StateSchema } from './state';

export const OPENINGS = ['player', 'digimon', 'alpha'] as const;
type Opening = (typeof OPENINGS)[number];

const Schema = v.object({ table: StateSchema, opening: v.optional(v.picklist(OPENINGS)) });

/** One attack without a tracked game: the game's own rules, run on stand-in Digimon. `table.first` attacks. */
export type Walkthrough = v.InferOutput<typeof Schema>;
export type WalkthroughCommand = Command | { type: 'open'; seat: Seat; opening: Opening };

const IN_ATTACK = ['next', 'defend', 'command', 'power', 'result', 'delete', 'describe'];

export const startWalkthrough = (like?: Walkthrough): Walkthrough => ({ table: start('p1', like?.table) });

export const walkthroughRules: Rules<Walkthrough, WalkthroughCommand> = {
  check({ table }, command) {
    if (command.type === 'open') return FINE;
    const offered = command.type === 'reading' || (table.attack && IN_ATTACK.includes(command.type));
    return offered ? check(table, command) : IMPOSSIBLE;
  },
  apply: (state, command) =>
    touch(state, (draft, log) => {
      if (command.type !== 'open') return perform(draft.table, command, log);
      const { seat, opening } = command;
      const table: State = { ...start(seat, state.table), step: 'act' };
      // A leader and one supporter stand for a group of any size.
      const standIns = (side: Seat): number[] =>
        Array.from({ length: opening === 'alpha' ? 2 : 1 }, () => enter(table, side, 'hand', 'digimon', false));
      const [attackers, defenders] = [standIns(seat), standIns(other(seat))];
      log(`log.open.${opening}`, { who: { seat } });
      declare(table, attackers, opening === 'digimon' ? defenders[0] : undefined, () => {});
      Object.assign(draft, { table, opening });
    }),
  read(data) {
    const output = readerOf(Schema)(data);
    const ready = (table: State): boolean => !table.attack || SEATS.every((seat) => table.players[seat].digimon[0]);
    return output && !output.table.outcome && ready(output.table) ? output : undefined;
  },
  summary: ({ table }) => ({ first: table.first, turn: 1 }),
};
