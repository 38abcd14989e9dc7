// Which clauses of an effect happen, and why (101.3, 605.2c).
import type { RuleId } from '../../../../core/rules';
import { type Message, message, type Values } from '../../../../core/text';
import { type Answer, type Clause, letter } from './state';

/** `waiting` needs an answer from the players; `unsettled` has no known ruling. */
export type Status = Answer | 'must' | 'may' | 'skipped' | 'waiting' | 'unsettled';

interface Reason {
  why: Message;
  rule: RuleId;
}

export interface Outcome extends Reason {
  status: Status;
  /** How often it is carried out, where it is reached. */
  times: number;
  /** How many conditions it stands under. */
  depth: number;
  asks: ('count' | 'condition' | 'answer')[];
}

type Opening = 'open' | 'skipped' | 'waiting' | 'unsettled';

/** A condition. It governs its own clause and all that follow, also after a "then". */
interface Gate extends Reason {
  at: number;
  kind: 'if' | 'if-you-do' | 'otherwise' | 'moved';
  state: Opening;
  /** Of this "if" and those beside it: whether any holds. */
  any: Opening;
}

const reason = (key: string, rule: RuleId, values?: Values): Reason => ({ why: message(`why.${key}`, values), rule });
const opposite = (state: Opening): Opening => (state === 'open' ? 'skipped' : state === 'skipped' ? 'open' : state);
const gate = (at: number, kind: Gate['kind'], state: Opening, why: Reason, any = state): Gate => ({
  at,
  kind,
  state,
  any,
  ...why,
});

/** The first clause of the sentence that ends at `at`. */
function sentenceStart(clauses: readonly Clause[], at: number): number {
  while (at > 0 && clauses[at]!.link === 'and') at--;
  return at;
}

/** What became of the sentence before a clause, taken as a whole. */
function before(clauses: readonly Clause[], found: Outcome[], at: number): { status: Status; values: Values } {
  const from = sentenceStart(clauses, at - 1);
  const all = found.slice(from, at).map(({ status }) => status);
  const values = { clause: letter(from) };
  if (all[0] === 'declined' || all.every((status) => status === all[0])) return { status: all[0]!, values };
  if (all.some((status) => status === 'must' || status === 'may')) return { status: 'waiting', values };
  return {
    status: all.every((status) => status === 'done' || status === 'attempted') ? 'attempted' : 'partly',
    values,
  };
}

function ifYouDo(status: Status, values: Values): [Opening, Reason] {
  if (status === 'done') return ['open', reason('did', '101.3a', values)];
  if (status === 'attempted') return ['open', reason('tried', 'qa 44318', values)];
  if (status === 'declined') return ['skipped', reason('declined', 'qa 46395', values)];
  if (status === 'impossible' || status === 'skipped') return ['skipped', reason('untried', 'qa 33620', values)];
  if (status === 'partly') return ['unsettled', reason('unsettled', '101.3a', values)];
  return ['waiting', reason('waits', '101.3a', values)];
}

/** Opens or closes the gate that a clause's link stands for. */
function follow(gates: Gate[], clauses: readonly Clause[], found: Outcome[], at: number): void {
  const { link, needs, count } = clauses[at]!;
  const { status, values } = before(clauses, found, at);
  const top = gates.at(-1);
  if (link === 'anyway') gates.length = 0;
  else if (link === 'if-you-do') gates.push(gate(at, link, ...ifYouDo(status, values)));
  else if (link === 'moved' && needs) {
    const state = count === undefined ? 'waiting' : count >= needs ? 'open' : 'skipped';
    const key = { waiting: 'count', open: 'enough', skipped: 'too-few' }[state];
    gates.push(gate(at, link, state, reason(key, 'qa 40496', { n: count ?? 0, needs })));
  } else if (link === 'otherwise' || link === 'if-you-dont') {
    const paired = top && top.kind !== 'otherwise' && (link === 'otherwise' || top.kind === 'if-you-do');
    const [other, why] = paired ? [gates.pop()!.any, top] : ifYouDo(status, values);
    // The rulings on attempts speak of "if you do" only.
    const state = why.why.key === 'why.tried' ? 'unsettled' : opposite(other);
    const key = { open: 'else', skipped: 'not-else', waiting: 'waits', unsettled: 'unsettled' }[state];
    const about = paired && top.kind !== 'if-you-do' ? { clause: letter(top.at) } : why.why.values;
    gates.push(gate(at, 'otherwise', state, reason(key, 'qa 39161', about)));
  }
}

function ownCondition(gates: Gate[], clause: Clause, at: number): Gate {
  const state = clause.met === undefined ? 'waiting' : clause.met ? 'open' : 'skipped';
  // "If it is a creature, … If it is a spell, …" stand side by side. After "then", one stands under the other.
  // An ability's opening condition governs all of it (605.2a).
  const top = gates.at(-1);
  const beside = clause.link === 'next' && top?.kind === 'if' && top.at > 0 ? gates.pop()!.any : 'skipped';
  const any = beside === 'open' || state === 'skipped' ? beside : state;
  const key = { waiting: 'condition', open: 'met', skipped: 'unmet' }[state];
  return gate(at, 'if', state, reason(key, '605.2a'), any);
}

/** The links that decide their own clause and no later one: how often it happens, if that is known. */
function ownLink(clauses: readonly Clause[], found: Outcome[], at: number): [number | undefined, Reason] | undefined {
  const { link, needs, count } = clauses[at]!;
  if (link === 'and' && at > 0) {
    const head = sentenceStart(clauses, at);
    const { status } = found[head]!;
    const key = status === 'may' ? 'waits' : status === 'declined' ? 'one-choice' : 'same-choice';
    return [
      status === 'may' ? undefined : Number(status !== 'declined'),
      reason(key, 'qa 38583', { clause: letter(head) }),
    ];
  }
  if (link === 'chosen') {
    const first = clauses.findLastIndex((clause, index) => index === 0 || (index < at && clause.link !== 'chosen')) + 1;
    const n = clauses[first]!.count;
    if (n === undefined) return [undefined, reason('chosen', 'qa 45447')];
    const takes = n > at - first;
    return [Number(takes), reason(takes ? 'takes' : 'none-left', 'qa 45447', { n })];
  }
  if (link === 'moved' && !needs)
    return [count, reason(count === undefined ? 'count' : 'each', 'qa 40496', { n: count ?? 0 })];
  if (link === 'instead')
    return [count, reason(count === undefined ? 'replaced' : 'instead', '114.4a', { n: count ?? 0 })];
  return undefined;
}

function plainReason(clause: Clause, earlier?: Outcome): Reason {
  const { answer } = clause;
  if (answer === 'impossible' || answer === 'partly') return reason('as-much', '101.3');
  if (answer === 'attempted') return reason('stopped', '101.3a');
  if (clause.link === 'then' && (earlier?.status === 'declined' || earlier?.status === 'impossible'))
    return reason('then', earlier.status === 'declined' ? 'qa 46396' : 'qa 44663');
  return reason(clause.may ? 'may' : 'must', '101.3');
}

const UNDER: Record<Gate['kind'], RuleId> = {
  if: 'qa 47050',
  'if-you-do': 'qa 47060',
  otherwise: 'qa 39161',
  moved: 'qa 47050',
};

export function outcomes(clauses: readonly Clause[]): Outcome[] {
  const found: Outcome[] = [];
  const gates: Gate[] = [];
  for (const [at, clause] of clauses.entries()) {
    if (at > 0) follow(gates, clauses, found, at);
    if (clause.condition) gates.push(ownCondition(gates, clause, at));
    const own = at > 0 ? ownLink(clauses, found, at) : undefined;
    const shut = gates.find(({ state }) => state === 'skipped') ?? gates.find(({ state }) => state !== 'open');
    const reached = !gates.some(
      (gate) => gate.state !== 'open' && (gate.at < at || !['if', 'moved'].includes(gate.kind)),
    );
    const counts =
      clause.link === 'chosen'
        ? clauses[at - 1]?.link !== 'chosen' || at === 1
        : ['moved', 'instead'].includes(clause.link);
    const asks: Outcome['asks'] = [];
    if (reached && counts && at > 0) asks.push('count');
    if (reached && clause.condition) asks.push('condition');
    const common = { asks, depth: gates.length, times: 0 };
    if (shut && shut.state !== 'open') {
      const why =
        shut.at === at
          ? shut
          : reason(shut.state === 'skipped' ? 'under-skipped' : 'under-waiting', UNDER[shut.kind], {
              clause: letter(shut.at),
            });
      found.push({ ...common, status: shut.state, why: why.why, rule: why.rule });
    } else if (own && !own[0]) found.push({ ...common, status: own[0] === 0 ? 'skipped' : 'waiting', ...own[1] });
    else {
      asks.push('answer');
      const { why, rule } = own?.[1] ?? gates.findLast((gate) => gate.at === at) ?? plainReason(clause, found.at(-1));
      const status = clause.answer ?? (clause.may ? 'may' : 'must');
      const happens = !['attempted', 'declined', 'impossible'].includes(status);
      found.push({ ...common, status, why, rule, times: happens ? (own?.[0] ?? 1) : 0 });
    }
  }
  return found;
}
