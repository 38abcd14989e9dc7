// What any game needs to check a command and to apply it.
import { replaceEqualDeep } from '@tanstack/query-core';
import { klona } from 'klona/json';
import { against, FINE, IMPOSSIBLE, type Result, type RuleId, type Verdict } from './rules';
import { type Message, message, type Values } from './text';

export const possibleIf = (possible: unknown): Verdict => (possible ? FINE : IMPOSSIBLE);

/** Against a rule, for the reason worded under `why.KEY`. A game narrows `Rule` to the ids that its reference has. */
export const warning = <Rule extends RuleId>(rule: Rule, key: string, values?: Values): Verdict =>
  against(rule, message(`why.${key}`, values));

/** Writes a line of the log. */
export type Log = (key: string, values?: Values) => void;

/** What `change` makes of a copy of `state`. The parts that it leaves alone are shared, so screens redraw only the rest. */
export function changed<State>(state: State, change: (copy: State) => void): State {
  const copy = klona(state);
  change(copy);
  return replaceEqualDeep(state, copy);
}

/** One touch: the state that `change` leaves, and the lines that it logged. `state` itself stays as it was. */
export function touch<State>(state: State, change: (copy: State, log: Log) => void): Result<State> {
  const happened: Message[] = [];
  const log: Log = (key, values) => void happened.push(message(key, values));
  return { state: changed(state, (copy) => change(copy, log)), happened };
}
