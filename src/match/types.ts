import type { Accessor, Component } from 'solid-js';
import type { Rulebook } from '../core/entry';
import type { Against, Rules } from '../core/rules';
import type { Seat } from '../core/seats';
import type { Message, Text, Words } from '../core/text';
import type { Details, Touch } from '../storage/records';

/** A game being played, as its screens see it. The only way to change one. */
export interface Match<State = unknown, Command = unknown> {
  id: string;
  state: Accessor<State>;
  details: Accessor<Details>;
  setDetails(change: Partial<Details>): void;
  /** Applies the command, or raises `warning` in its place when it is against a rule. */
  play(command: Command): void;
  warning: Accessor<Against | undefined>;
  allow(): void;
  dismiss(): void;
  /** Puts another state on the table as one touch, which can be undone like any other. */
  replace(state: State, happened: Message): void;
  /** The log lines of the touch on screen. */
  happened: Accessor<Message[]>;
  /** What undo and redo would do; undefined when there is nothing. */
  undoable: Accessor<Message | undefined>;
  redoable: Accessor<Message | undefined>;
  undo(): void;
  redo(): void;
  undoUntil(found: (state: State) => boolean): Promise<void>;
  /** The touches up to the one on screen, oldest first: all, or the last `most`. */
  log(most?: number): Promise<Touch<State>[]>;
}

/** The part of a game that loads when one is played. */
export interface Game<State = unknown, Command = unknown> {
  rules: Rules<State, Command>;
  /** Words for every message key that the rules write. */
  words: Words;
  /** A new game; `like` is the game whose options a rematch keeps. */
  start(first: Seat, like?: State): State;
  Table(props: { match: Match<State, Command> }): ReturnType<Component>;
}

export interface Tool {
  /** Its address after `#/`. */
  path: string;
  name: Text;
  icon: string;
  load(): Promise<{ default: Component }>;
}

/** A game's one export. It is in the first screen's bundle, so all else loads on demand. */
export interface Listing {
  id: string;
  name: Text;
  icon: string;
  load(): Promise<{ default: Game }>;
  rulebook(): Promise<{ default: Rulebook }>;
  tools: readonly Tool[];
}
