import { createContext, createSignal, type JSX, Show, useContext } from 'solid-js';
import type { Seat } from '../../../core/seats';
import { layout, type Table, useTable } from '../../../table/context';
import { preference } from '../../../ui/preference';
import { Turned } from '../../../ui/Sheet';
import type { Command, Effect } from '../rules/commands';
import { called } from '../rules/field';
import type { Character, State } from '../rules/state';

export const GAME = 'mind-duel';

export const [pace, setPace] = preference('mind-pace', ['guided', 'quick'], 'guided');

type View = () => JSX.Element;

/** What the table and the stand-alone checklist give their parts. */
export interface Duel extends Table<State, Command> {
  state: () => State;
  label(character: Character): string;
  /** Shows a sheet in place of any other. With a seat it faces that player, else whoever must act. */
  open(view: View, seat?: Seat): void;
  close(): void;
  sheet: () => View | undefined;
  /** Closes the sheet first, so that a warning can be seen. */
  act(command: Command): void;
  cause(effect: Effect, linked?: boolean): void;
}

const DuelContext = createContext<Duel>();

export const useDuel = (): Duel => useContext(DuelContext)!;

export function DuelProvider(props: { children: JSX.Element }): JSX.Element {
  const table = useTable<State, Command>();
  const [sheet, setSheet] = createSignal<View>();
  const duel: Duel = {
    ...table,
    state: table.match.state,
    label(character) {
      const name = called(character);
      return typeof name === 'string' ? name : table.say(name);
    },
    sheet,
    open(view, seat) {
      const facing: View = () => (
        <Turned.Provider value={() => layout() === 'face' && seat === 'p2'}>{view()}</Turned.Provider>
      );
      setSheet(() => (seat ? facing : view));
    },
    close: () => setSheet(undefined),
    act(command) {
      duel.close();
      table.match.play(command);
    },
    cause: (effect, linked) => duel.act({ type: 'effect', effect, linked }),
  };
  return <DuelContext.Provider value={duel}>{props.children}</DuelContext.Provider>;
}

export const OpenSheet = (): JSX.Element => (
  <Show when={useDuel().sheet()} keyed>
    {(Shown) => <Shown />}
  </Show>
);
