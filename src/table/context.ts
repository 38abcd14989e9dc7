import { createContext, useContext } from 'solid-js';
import type { Seat } from '../core/seats';
import type { Message, Words } from '../core/text';
import type { Match } from '../match/types';
import { preference } from '../ui/preference';
import { playerName, say } from './say';

export const LAYOUTS = ['face', 'hand'] as const;
export const [layout, setLayout] = preference('layout', LAYOUTS, 'face');

/** What every part of a table or a stand-alone tool can reach. */
export interface Table<State = unknown, Command = unknown> {
  match: Match<State, Command>;
  name(seat: Seat): string;
  say(message: Message): string;
  /** Absent in a stand-alone tool. */
  rematch?: () => void;
}

export const TableContext = createContext<Table>();

export const useTable = <State, Command>(): Table<State, Command> => useContext(TableContext) as Table<State, Command>;

export const tableFor = (match: Match, words: Words, rematch?: () => void): Table => ({
  match,
  name: (seat) => playerName(match.details().names, seat),
  say: (message) => say(words, match.details().names, message),
  rematch,
});
