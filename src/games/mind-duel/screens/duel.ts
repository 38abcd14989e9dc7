// What the table and the stand-alone checklist give their parts: the game, what is half done, and the open sheet.
import { type Accessor, createComputed, createContext, createMemo, createSignal, on, useContext } from 'solid-js';
import { type Table, useTable } from '../../../table/context';
import { keepFocus } from '../../../table/keep-focus';
import { createSheets, type Sheets } from '../../../table/sheets';
import { PACES } from '../../../table/Switches';
import { preference } from '../../../ui/preference';
import type { Command, Effect } from '../rules/commands';
import { called, characters } from '../rules/field';
import type { Character, State } from '../rules/state';

export const GAME = 'mind-duel';

export const [pace, setPace] = preference('mind-pace', PACES, 'guided');

export interface Duel extends Table<State, Command>, Sheets {
  state: Accessor<State>;
  play(command: Command): void;
  /** Closes the sheet first, so that a warning is not hidden behind it. */
  commit(command: Command): void;
  cause(effect: Effect, linked?: boolean): void;
  /** Picks a character to attack with, or makes the next touch open one. It lasts until the game changes. */
  intend(intent?: number | 'edit'): void;
  chosen: Accessor<Character | undefined>;
  editing: Accessor<boolean>;
  label(character: Character): string;
}

export const DuelContext = createContext<Duel>();
export const useDuel = (): Duel => useContext(DuelContext)!;

export function createDuel(): Duel {
  const table = useTable<State, Command>();
  const { state, play } = table.match;
  const sheets = createSheets();
  const [intent, intend] = createSignal<number | 'edit'>();
  createComputed(on(state, () => intend(undefined)));
  keepFocus({
    // A battle that opens under a keypad is first asked when the keypad closes.
    answer: 'main:not(:has(dialog)) .md-ordinary > :last-child',
    resting: ['.card-field.active .md-card', '[data-testid=summon-physical]'],
  });

  function commit(command: Command): void {
    sheets.close();
    play(command);
  }
  return {
    ...table,
    ...sheets,
    state,
    play,
    commit,
    cause: (effect, linked) => commit({ type: 'effect', effect, linked }),
    intend,
    chosen: createMemo(() => characters(state()).find(({ id }) => id === intent())),
    editing: () => intent() === 'edit',
    label(character) {
      const name = called(character);
      return typeof name === 'string' ? name : table.say(name);
    },
  };
}
