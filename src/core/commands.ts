// What any game needs to check a command and to apply it.
import { produce } from 'immer';
import { against, FINE, IMPOSSIBLE, type Result, type RuleId, type Verdict } from './rules';
import { type Message, message, type Values } from './text';

export const possibleIf = (possible: unknown): Verdict => (possible ? FINE : IMPOSSIBLE);

/** Against a rule, for the reason worded under `why.KEY`. A game narrows `Rule` to the ids that its reference has. */
export const warning = <Rule extends RuleId>(rule: Rule, key: string, values?: Values): Verdict =>
  against(rule, message(`why.${key}`, values));

/** Writes a line of the log. */
export type Log = (key: string, values?: Values) => void;

/** One touch: the state that `change` leaves, and the lines that it logged. `state` itself stays as it was. */
export function touch<State>(state: State, change: (draft: State, log: Log) => void): Result<State> {
  const happened: Message[] = [];
  const log: Log = (key, values) => void happened.push(message(key, values));
  return { state: produce(state, (draft) => change(draft as State, log)), happened };
}
