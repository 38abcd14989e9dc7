// What every part of the table shares: the game, what the players are in the middle of, and the open sheet.
import { type Accessor, createComputed, createContext, createMemo, createSignal, on, useContext } from 'solid-js';
import { other, type Seat } from '../../../core/seats';
import { type Table, useTable } from '../../../table/context';
import { createSheets, type Sheets } from '../../../table/sheets';
import { digimonOf, mention, ownerOf } from '../rules/cards';
import type { Command } from '../rules/commands';
import { actingOrder, type Place } from '../rules/order';
import { askedAbout } from '../rules/round';
import type { Digimon, State } from '../rules/state';

export const GAME = 'digimon-alpha';

/** Half of an action, waiting for its next touch. It changes nothing in the game, so backing out is free. */
interface Intent {
  mode?: 'edit' | 'alpha';
  /** Supporters or defenders gathered so far. */
  picked?: number[];
  /** A Digimon that acts out of its turn. */
  actor?: number;
}

export interface Duel extends Table<State, Command>, Sheets {
  state: Accessor<State>;
  play(command: Command): void;
  /** Closes the sheet first, so that a warning is not hidden behind it. */
  commit(command: Command): void;
  intent: Accessor<Intent>;
  intend(change: Intent): void;
  order: Accessor<Place[]>;
  /** The Digimon whose action the controls stand for. */
  actor: Accessor<Digimon | undefined>;
  /** The player who must answer. */
  facing: Accessor<Seat>;
  called(id: number): string;
}

export const DuelContext = createContext<Duel>();
export const useDuel = (): Duel => useContext(DuelContext)!;

const NOTHING: Intent = {};

export function createDuel(): Duel {
  const table = useTable<State, Command>();
  const { state, play } = table.match;
  const sheets = createSheets();
  const [intent, setIntent] = createSignal(NOTHING);
  createComputed(on(state, () => setIntent(NOTHING)));

  const order = createMemo(() => (state().step === 'act' ? actingOrder(state()) : []));
  const actor = createMemo(() =>
    state().attack || state().outcome ? undefined : (digimonOf(state(), intent().actor ?? 0) ?? order()[0]?.digimon),
  );
  const facing = createMemo((): Seat => {
    const { outcome, attack, seat } = state();
    if (outcome) return outcome.winner;
    if (attack) return attack.step === 'defend' ? other(attack.seat) : attack.commandTurn;
    return ownerOf(state(), (actor() ?? askedAbout(state()))?.id ?? 0) ?? seat;
  });

  return {
    ...table,
    ...sheets,
    state,
    play,
    commit(command) {
      sheets.close();
      play(command);
    },
    intent,
    intend: (change) => setIntent({ ...intent(), ...change }),
    order,
    actor,
    facing,
    called: (id) => table.say(mention(state(), id)),
  };
}
