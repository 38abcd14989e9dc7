import { batch, createMemo, createSignal } from 'solid-js';
import type { Against, Rules } from '../core/rules';
import { type Message, message } from '../core/text';
import { readTouches, writeMatch } from '../storage/matches';
import type { MatchRecord, Touch } from '../storage/records';
import type { Match } from './types';

export function runMatch<State, Command>(
  rules: Rules<State, Command>,
  stored: MatchRecord,
  touches: Touch<State>[],
): Match<State, Command> {
  const [record, setRecord] = createSignal(stored);
  const [held, hold] = createSignal<{ verdict: Against; command: Command }>();
  const state = createMemo(() => touches[record().cursor]!.state);

  function save(change: Partial<MatchRecord>, touch?: Touch<State>): void {
    const next = { ...record(), ...change, revision: record().revision + 1, touchedAt: Date.now() };
    next.summary = rules.summary(touches[next.cursor]!.state);
    void writeMatch(next, touch);
    batch(() => {
      hold(undefined);
      setRecord(next);
    });
  }

  function add(touch: Touch<State>): void {
    const cursor = record().cursor + 1;
    touches.splice(cursor, Infinity, touch);
    save({ cursor, length: cursor + 1 }, touch);
  }

  const label = (index: number): Message | undefined => (index > 0 ? touches[index]?.happened[0] : undefined);

  return {
    id: stored.id,
    state,
    details: record,
    setDetails: save,
    play(command) {
      const verdict = rules.check(state(), command);
      if (verdict.kind === 'fine') add(rules.apply(state(), command));
      else if (verdict.kind === 'against') hold({ verdict, command });
    },
    warning: () => held()?.verdict,
    allow() {
      const { verdict, command } = held()!;
      const result = rules.apply(state(), command);
      add({ ...result, happened: [...result.happened, message('log.allowed', { why: verdict.why })] });
    },
    dismiss: () => hold(undefined),
    replace: (next, happened) => add({ state: next, happened: [happened] }),
    undoable: () => label(record().cursor),
    redoable: () => label(record().cursor + 1),
    undo() {
      if (record().cursor > 0) save({ cursor: record().cursor - 1 });
    },
    redo() {
      if (record().cursor + 1 < record().length) save({ cursor: record().cursor + 1 });
    },
    async undoUntil(found) {
      let { cursor } = record();
      while (cursor > 0 && !found(touches[cursor]!.state)) cursor--;
      save({ cursor });
    },
    log: async () => (await readTouches(stored.id, 0, record().cursor)) as Touch<State>[],
  };
}
