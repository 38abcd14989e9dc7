// What every Duel Masters screen shares: the game, what the player is in the middle of, and the open sheet.
import {
  type Accessor,
  batch,
  createComputed,
  createContext,
  createMemo,
  createSignal,
  on,
  useContext,
} from 'solid-js';
import type { Seat } from '../../../core/seats';
import type { Value } from '../../../core/text';
import { type Table, useTable } from '../../../table/context';
import { keepFocus } from '../../../table/keep-focus';
import { createSheets, type Sheets } from '../../../table/sheets';
import type { Command } from '../rules/commands';
import type { Face } from '../rules/face';
import { cardName } from '../rules/log';
import { effectOrder, type Standing } from '../rules/order';
import type { Placed, State } from '../rules/state';
import './large-text.css';

interface Aiming {
  /** Only this player's creatures will do. */
  among?: Seat;
  /** An answer that names no card. */
  otherwise?: { label: string; give(): void };
}

/** Half of an action, waiting for its next touch. It changes nothing in the game, so backing out is free. */
export type Intent =
  | { kind: 'selected'; card: number; declaring?: boolean }
  // `face` is the deck's card that was picked, where its cost is not known.
  | { kind: 'cast'; face?: Face }
  | { kind: 'evolve'; card: number; face?: Face }
  | ({ kind: 'aim'; what: string; onCard(placed: Placed): void } & Aiming)
  | { kind: 'blockers'; cards: number[] }
  | { kind: 'instead' }
  | { kind: 'all-steps' };

export interface Duel extends Table<State, Command>, Sheets {
  state: Accessor<State>;
  order: Accessor<Standing[]>;
  play(command: Command): void;
  /** Plays the command and closes the sheet that it came from. */
  commit(command: Command): void;
  intent<Kind extends Intent['kind']>(kind: Kind): Extract<Intent, { kind: Kind }> | undefined;
  intend(intent?: Intent): void;
  /** Asks for a card on the board. */
  aim(what: string, onCard: (placed: Placed) => void, how?: Aiming): void;
  called(face: Face, unknown?: string): string;
}

export const DuelContext = createContext<Duel>();
export const useDuel = (): Duel => useContext(DuelContext)!;

export function createDuel(): Duel {
  const table = useTable<State, Command>();
  const { match, say } = table;
  const [intent, intend] = createSignal<Intent>();
  const sheets = createSheets();
  const { close } = sheets;
  createComputed(on(match.state, () => intend(undefined)));

  keepFocus({
    answer: '.dm-answers ~ .ordinary .primary, .dm-strip .primary',
    resting: [
      '.dm-card.hinted',
      '.card-field.active .dm-card[data-tapped=false]',
      '.card-field.active .dm-card',
      '.dm-add button',
      '.dm-empty button',
    ],
  });

  const play = (command: Command): void =>
    batch(() => {
      intend(undefined);
      match.play(command);
    });
  const worded = (value: Value): string =>
    typeof value === 'object' && 'key' in value ? say(value) : (value as string);

  return {
    ...table,
    ...sheets,
    state: match.state,
    order: createMemo(() => effectOrder(match.state()), [], { equals: (a, b) => a.length + b.length === 0 }),
    play,
    commit(command) {
      close();
      play(command);
    },
    intent: (kind) => (intent()?.kind === kind ? (intent() as never) : undefined),
    intend,
    aim(what, onCard, how) {
      close();
      intend({ kind: 'aim', what, onCard, ...how });
    },
    called: (face, unknown) => worded(cardName(face, unknown)),
  };
}
