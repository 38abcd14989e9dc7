import { type Table, useTable } from '../../../../table/context';
import { wording } from '../../../../ui/language';
import { type Command, refusal } from '../../rules/reader/rules';
import { MAX_CLAUSES, MAX_TEXT, type State } from '../../rules/reader/state';
import { words } from '../../text/reader';

export const t = wording(words);

export const useReader = (): Table<State, Command> => useTable<State, Command>();

/** Why a text cannot be read, in the player's language. */
export function textProblem(text: string): string | undefined {
  const key = refusal(text);
  return key && t(key, { n: MAX_TEXT, clauses: MAX_CLAUSES });
}
