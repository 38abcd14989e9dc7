import { createContext, type JSX, useContext } from 'solid-js';
import { type Table, useTable } from '../../../table/context';
import { createSheets, type Sheets } from '../../../table/sheets';
import { PACES } from '../../../table/Switches';
import { preference } from '../../../ui/preference';
import type { Command, Effect } from '../rules/commands';
import { called } from '../rules/field';
import type { Character, State } from '../rules/state';

export const GAME = 'mind-duel';

export const [pace, setPace] = preference('mind-pace', PACES, 'guided');

/** What the table and the stand-alone checklist give their parts. */
export interface Duel extends Table<State, Command>, Sheets {
  state: () => State;
  label(character: Character): string;
  /** Closes the sheet first, so that a warning can be seen. */
  act(command: Command): void;
  cause(effect: Effect, linked?: boolean): void;
}

const DuelContext = createContext<Duel>();

export const useDuel = (): Duel => useContext(DuelContext)!;

export function DuelProvider(props: { children: JSX.Element }): JSX.Element {
  const table = useTable<State, Command>();
  const duel: Duel = {
    ...table,
    ...createSheets(),
    state: table.match.state,
    label(character) {
      const name = called(character);
      return typeof name === 'string' ? name : table.say(name);
    },
    act(command) {
      duel.close();
      table.match.play(command);
    },
    cause: (effect, linked) => duel.act({ type: 'effect', effect, linked }),
  };
  return <DuelContext.Provider value={duel}>{props.children}</DuelContext.Provider>;
}
