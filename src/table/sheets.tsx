import { createSignal, type JSX, Show } from 'solid-js';
import type { Seat } from '../core/seats';
import { Turned } from '../ui/Sheet';
import { layout } from './context';

type View = () => JSX.Element;

export interface Sheets {
  /** Shows a sheet in place of any other. With a seat it faces that player, else whoever must act. */
  open(view: View, seat?: Seat): void;
  close(): void;
  /** Where the open sheet is drawn: among the children of a TableFrame or a ToolFrame. */
  OpenSheet: View;
}

/** A table's one open sheet. */
export function createSheets(): Sheets {
  const [sheet, setSheet] = createSignal<View>();
  return {
    open(view, seat) {
      const facing: View = () => (
        <Turned.Provider value={() => layout() === 'face' && seat === 'p2'}>{view()}</Turned.Provider>
      );
      setSheet(() => (seat ? facing : view));
    },
    close: () => setSheet(undefined),
    OpenSheet: () => (
      <Show when={sheet()} keyed>
        {(Shown) => <Shown />}
      </Show>
    ),
  };
}
