import * as v from 'valibot';
import { changed } from '../../../../core/commands';
import { against, FINE, IMPOSSIBLE, type Rules } from '../../../../core/rules';
import { readerOf } from '../../../../core/schema';
import { message } from '../../../../core/text';
import { outcomes } from './outcome';
import { guess, splitAbilities, splitClauses } from './split';
import { type Answer, type Claim, type Clause, letter, MAX_CLAUSES, MAX_TEXT, State } from './state';

export type Command =
  | { type: 'view'; view: State['view'] }
  | { type: 'claim'; claim: Claim }
  | { type: 'paste'; text: string }
  | { type: 'pick'; ability: number }
  | { type: 'add'; clause: Clause }
  | { type: 'answer'; at: number; answer?: Answer }
  | { type: 'change'; at: number; change: Partial<Clause> }
  | { type: 'split'; at: number; place: number }
  | { type: 'join' | 'raise' | 'remove'; at: number };

/** Why a text cannot be read, if it cannot. */
export function refusal(text: string): 'too-long' | 'no-text' | 'too-many' | undefined {
  if (text.length > MAX_TEXT) return 'too-long';
  const abilities = splitAbilities(text);
  if (!abilities.length) return 'no-text';
  return abilities.some((ability) => splitClauses(ability).length > MAX_CLAUSES) ? 'too-many' : undefined;
}

function pick(state: State, ability?: number): void {
  state.picked = ability;
  state.clauses = ability === undefined ? [] : splitClauses(state.abilities[ability]!);
}

function change(state: State, command: Command): void {
  const { clauses, claims } = state;
  switch (command.type) {
    case 'view':
      state.view = command.view;
      return;
    case 'claim':
      state.claims = claims.includes(command.claim)
        ? claims.filter((claim) => claim !== command.claim)
        : [...claims, command.claim];
      return;
    case 'paste':
      state.view = 'clauses';
      state.abilities = splitAbilities(command.text);
      return pick(state, state.abilities.length === 1 ? 0 : undefined);
    case 'pick':
      return pick(state, command.ability);
    case 'add':
      clauses.push({ ...command.clause });
      return;
  }
  const { at } = command;
  const clause = clauses[at]!;
  const text = clause.text ?? '';
  if (command.type === 'answer') clause.answer = command.answer;
  else if (command.type === 'change') {
    const next = command.change;
    // An answer to the old wording would pass for one to the new.
    if (next.link && next.link !== clause.link) clause.count = clause.needs = undefined;
    if (next.may === false && clause.answer === 'declined') clause.answer = undefined;
    Object.assign(clause, next);
  } else if (command.type === 'split') {
    const [head, tail] = [text.slice(0, command.place), text.slice(command.place)].map((part) => guess(part.trim()));
    const { link, needs } = clause;
    const together = tail!.link === 'next' && clause.may && !/[.。]$/.test(head!.text!);
    clauses.splice(
      at,
      1,
      { ...head, link, needs, may: together || head!.may },
      together ? { ...tail, link: 'and', may: false } : tail!,
    );
  } else {
    clauses.splice(at, 1);
    if (command.type === 'raise') clauses.splice(at - 1, 0, clause);
    if (command.type === 'join') clauses[at - 1]!.text = `${clauses[at - 1]!.text ?? ''} ${text}`.trim();
  }
}

const after = (state: State, command: Command): State => changed(state, (copy) => change(copy, command));

function isPossible(state: State, command: Command): boolean {
  if (command.type === 'paste') return !refusal(command.text);
  if (command.type === 'pick' && state.abilities[command.ability] === undefined) return false;
  if ('at' in command && !state.clauses[command.at]) return false;
  if ((command.type === 'join' || command.type === 'raise') && command.at === 0) return false;
  return v.is(State, after(state, command));
}

export const rules: Rules<State, Command> = {
  check(state, command) {
    if (!isPossible(state, command)) return IMPOSSIBLE;
    if (command.type !== 'answer' || !command.answer) return FINE;
    const { status, rule, why } = outcomes(state.clauses)[command.at]!;
    if (status === 'skipped') return against(rule, why);
    return command.answer === 'declined' && !state.clauses[command.at]!.may
      ? against('qa 34400', message('why.must'))
      : FINE;
  },
  apply: (state, command) => ({
    state: after(state, command),
    happened: [message(`log.${command.type}`, { clause: letter('at' in command ? command.at : state.clauses.length) })],
  }),
  read: readerOf(State),
  summary: () => ({ first: 'p1', turn: 0 }),
};
