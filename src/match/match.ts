import { batch, createMemo, createSignal } from 'solid-js';
import type { Against, Rules } from '../core/rules';
import { type Message, message } from '../core/text';
import { onChange } from '../storage/changes';
import { readTouches } from '../storage/matches';
import { type Details, type MatchRecord, readTouch, type Touch } from '../storage/records';
import { drafts, save, setClash } from '../storage/saving';
import { findMatch, type Opened, openFound } from './open';
import type { Match } from './types';
import { Unopenable } from './unopenable';

const DETAILS = ['names', 'decks', 'title', 'score', 'clock'] satisfies (keyof Details)[];

/** Runs an opened game inside the screen that owns it: the only writer of its history. */
export function runMatch<State, Command>(rules: Rules<State, Command>, opened: Opened<State>): Match<State, Command> {
  const { id } = opened.record;
  let { history } = opened;
  const [record, setRecord] = createSignal(opened.record, { equals: false });
  const [held, hold] = createSignal<{ verdict: Against; command: Command }>();
  const [fault, setFault] = createSignal<Unopenable>();
  const shown = createMemo(() => {
    if (fault()) throw fault();
    return history.at(record().cursor)!;
  });
  const state = createMemo(() => shown().state);
  // Names are all over the board, and must not be worked out again at every touch.
  const details = createMemo(record, record(), { equals: (a, b) => DETAILS.every((key) => a[key] === b[key]) });

  /** Set while touches are being fetched. Later actions wait their turn, so that none is lost or reordered. */
  let busy: Promise<void> | undefined;
  function inTurn(action: () => Promise<void> | void): void {
    const running = busy ? busy.finally(action) : action();
    if (!running) return;
    const turn: Promise<void> = running.finally(() => busy === turn && (busy = undefined));
    busy = turn;
  }

  function show(next: MatchRecord): void {
    batch(() => {
      if (next.cursor !== record().cursor || history.at(next.cursor) !== shown()) hold(undefined);
      setRecord(next);
    });
    // Undo and redo find their touch in memory, and redo knows what it would do.
    const absent = [next.cursor - 2, next.cursor + 1].some((at) => at >= 0 && at < next.length && !history.has(at));
    if (absent) void history.fetch(next.cursor, next.length).then(() => setRecord(record()));
  }

  function change(changes: Partial<MatchRecord>, added?: Touch<State>): void {
    const next = { ...record(), ...changes, touchedAt: Date.now() };
    if (added) history.put(next.cursor, added);
    const touch = history.at(next.cursor)!;
    next.summary = rules.summary(touch.state);
    setClash(undefined);
    show(save(next, added && new Map([[next.cursor, added]]), touch));
  }

  function add({ state: next, happened }: Touch<State>): void {
    const cursor = record().cursor + 1;
    change({ cursor, length: cursor + 1 }, { state: next, happened });
  }

  /** Moves to the nearest readable touch from `from` on that is `wanted`, or else as far as the history goes. */
  function seek(from: number, by: 1 | -1, wanted: (state: State) => boolean, last?: number): Promise<void> | void {
    const arrive = (): void => {
      if (last !== undefined && last !== record().cursor) change({ cursor: last });
    };
    for (let at = from; at >= 0 && at < record().length; at += by) {
      if (!history.has(at))
        return history.fetch(at, record().length).then(() => (history.has(at) ? seek(at, by, wanted, last) : arrive()));
      const touch = history.at(at);
      if (touch) last = at;
      if (touch && wanted(touch.state)) break;
    }
    arrive();
  }

  /** Takes up what another tab stored. A change of our own goes first, and its write finds out who was stale. */
  async function follow(): Promise<void> {
    const { revision } = record();
    const found = drafts.has(id) ? undefined : await findMatch(id).catch(() => undefined);
    if (!found || record().revision !== revision) return;
    const newer = openFound(rules, found);
    if (newer instanceof Unopenable) setFault(newer);
    else if (newer.record.revision !== revision)
      inTurn(() => {
        if (record().revision !== revision) return;
        ({ history } = newer);
        show(newer.record);
      });
  }
  onChange((changed = id) => changed === id && void follow());

  const label = (at: number): Message | undefined =>
    at > 0 && at < record().length ? history.at(at)?.happened[0] : undefined;

  return {
    id,
    state,
    details,
    setDetails: (changes) => change(changes),
    play: (command) =>
      inTurn(() => {
        const verdict = rules.check(state(), command);
        if (verdict.kind === 'fine') add(rules.apply(state(), command));
        else if (verdict.kind === 'against') hold({ verdict, command });
      }),
    warning: () => held()?.verdict,
    allow: () =>
      inTurn(() => {
        const warned = held();
        if (!warned) return;
        const result = rules.apply(state(), warned.command);
        add({ ...result, happened: [...result.happened, message('log.allowed', { why: warned.verdict.why })] });
      }),
    dismiss: () => hold(undefined),
    replace: (next, happened) => inTurn(() => add({ state: next, happened: [happened] })),
    happened: () => shown().happened,
    undoable: () => label(record().cursor),
    redoable: () => label(record().cursor + 1),
    undo: () => inTurn(() => seek(record().cursor - 1, -1, () => true)),
    redo: () => inTurn(() => seek(record().cursor + 1, 1, () => true)),
    async undoUntil(found) {
      inTurn(() => seek(record().cursor, -1, found));
      await busy;
    },
    async log(most = Infinity) {
      const { cursor } = record();
      const stored = await readTouches(id, Math.max(0, cursor - most + 1), cursor).catch(
        () => new Map([[cursor, shown()]]),
      );
      // The log shows words, so a long game's states are spared the game's own check.
      return [...stored.values()].flatMap((touch) => readTouch(touch, (data) => data as State) ?? []);
    },
  };
}
