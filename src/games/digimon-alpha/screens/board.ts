import {
  type Accessor,
  createComputed,
  createContext,
  createMemo,
  createSignal,
  type JSX,
  on,
  useContext,
} from 'solid-js';
import { other } from '../../../core/seats';
import type { Match } from '../../../match/types';
import { createSheets, type Sheets } from '../../../table/sheets';
import { group } from '../rules/attack';
import { digimonOf, ownerOf } from '../rules/cards';
import type { Command } from '../rules/commands';
import { actingOrder, type Place, supporters } from '../rules/order';
import type { Digimon, State } from '../rules/state';

/** What is picked and open on the table, and so what a touch on a Digimon means. None of it is saved. */
export interface Board extends Sheets {
  state: Accessor<State>;
  play(command: Command): void;
  order: Accessor<Place[]>;
  /** The Digimon whose action the controls stand for. */
  actor: Accessor<Digimon | undefined>;
  chooseActor(id: number): void;
  mode: Accessor<'edit' | 'alpha' | undefined>;
  setMode(mode?: 'edit' | 'alpha'): void;
  /** Supporters or defenders gathered so far. */
  picked: Accessor<number[]>;
  touchDigimon(id: number): void;
  openCard(id: number): void;
  /** Closes the sheet first, so that a warning is not hidden behind it. */
  finish(command: Command): void;
}

export const BoardContext = createContext<Board>();
export const useBoard = (): Board => useContext(BoardContext)!;

export function createBoard({ state, play }: Match<State, Command>, showCard: (id: number) => JSX.Element): Board {
  const [mode, setMode] = createSignal<'edit' | 'alpha'>();
  const [picked, setPicked] = createSignal<number[]>([]);
  const [chosen, chooseActor] = createSignal<number>();
  const sheets = createSheets();
  const openCard = (id: number): void => sheets.open(() => showCard(id), ownerOf(state(), id));
  createComputed(on(state, () => [setMode(), setPicked([]), chooseActor()]));

  const order = createMemo(() => (state().step === 'act' ? actingOrder(state()) : []));
  const actor = createMemo(() =>
    state().attack || state().outcome ? undefined : (digimonOf(state(), chosen() ?? 0) ?? order()[0]?.digimon),
  );
  const toggle = (id: number): number[] =>
    setPicked((ids) => (ids.includes(id) ? ids.filter((it) => it !== id) : [...ids, id]));

  function pickDefender(id: number): void {
    const now = state();
    const needed = group(now, now.attack!.seat).length;
    const rest = supporters(now.players[ownerOf(now, id)!], digimonOf(now, id)!).map((digimon) => digimon.id);
    // Where the leader's supporters can only be these, one touch names them all.
    const defenders = picked().length === 0 && rest.length === needed - 1 ? [id, ...rest] : toggle(id);
    if (defenders.length < needed) return;
    setPicked([]);
    play({ type: 'defend', defenders });
  }

  function touchDigimon(id: number): void {
    const { step, seat, attack, outcome } = state();
    const owner = ownerOf(state(), id);
    const acting = actor();
    if (mode() !== 'edit' && !outcome) {
      if (step === 'set' && owner === seat) return play({ type: 'setOn', id });
      if (attack?.step === 'defend' && owner === other(attack.seat)) return pickDefender(id);
      if (acting && acting.id !== id) {
        const own = owner === ownerOf(state(), acting.id);
        if (mode() === 'alpha') return own ? void toggle(id) : undefined;
        if (!own) return play({ type: 'attack', attackers: [acting.id], target: id });
      }
    }
    setMode();
    openCard(id);
  }

  return {
    state,
    play,
    order,
    actor,
    chooseActor,
    mode,
    setMode(next) {
      const leader = next === 'alpha' && actor();
      const helpers = leader ? supporters(state().players[ownerOf(state(), leader.id)!], leader) : [];
      setPicked(helpers.length === 1 ? [helpers[0]!.id] : []);
      setMode(next);
    },
    picked,
    touchDigimon,
    ...sheets,
    openCard,
    finish(command) {
      sheets.close();
      play(command);
    },
  };
}
