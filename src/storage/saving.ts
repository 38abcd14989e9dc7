import { nanoid } from 'nanoid';
import { createSignal } from 'solid-js';
import { tellOtherTabs, tellThisTab } from './changes';
import { type Transaction, transact } from './database';
import { type MatchRecord, readRecord, type Touches } from './records';
import { getTouches, putMatch, touchesOf } from './touches';

/** The part of a game that is not stored yet. Readers lay it over what is. */
export interface Draft {
  record: MatchRecord;
  touches: Touches;
  /** The stored revision that it builds on. */
  base?: string;
  /** The touch on screen, which is enough to play on if the stored game has vanished. */
  shown?: unknown;
  /** Set once a write has failed, after which any amount of play may have piled up. */
  late?: boolean;
}

export const touchesIn = ({ record, touches, shown }: Draft): [number, unknown][] =>
  shown ? [...touches, [record.cursor, shown]] : [...touches];

export type SaveState = 'saved' | 'saving' | 'full' | 'failing';
/** What became of this tab's change when another tab had changed the game first. */
export type Clash = 'dropped' | 'copied' | 'joined';

const FRAME_MS = 20;
const STALLED_MS = 5000;
const RETRY_MS = [500, 1000, 2000, 5000];

const queue = new Map<string, Draft>();
export const drafts: ReadonlyMap<string, Draft> = queue;

const [saveState, setSaveState] = createSignal<SaveState>('saved');
export { saveState };
export const [clash, setClash] = createSignal<Clash>();
export const notSaving = (): boolean => saveState() === 'full' || saveState() === 'failing';

export const newId = (): string => nanoid(10);

/** Queues a change and returns the record as it will be stored. `record` carries the revision that it builds on. */
export function save(record: MatchRecord, added: Touches = new Map(), shown?: unknown): MatchRecord {
  const earlier = queue.get(record.id);
  const next = { ...record, revision: newId() };
  const touches = new Map([...(earlier?.touches ?? []), ...added].filter(([position]) => position < next.length));
  queue.set(record.id, { base: record.revision, ...earlier, record: next, touches, shown: shown ?? earlier?.shown });
  if (saveState() === 'saved') setSaveState('saving');
  // After the frame that paints the touch.
  setTimeout(() => void flush(), FRAME_MS);
  return next;
}

export function discardDraft(id: string): void {
  queue.delete(id);
  void flush();
}

async function write(tx: Transaction<'readwrite'>, draft: Draft): Promise<Clash | undefined> {
  const { record, touches, shown } = draft;
  const stored = await tx.objectStore('matches').get(record.id);
  const newer = readRecord(stored);
  if (stored && !newer) throw new Error('The stored game cannot be read, so it is not overwritten');
  if (!newer || newer.revision === draft.base) {
    await putMatch(tx, record, newer ? touches : touchesIn(draft));
    return undefined;
  }
  if (!draft.late) return 'dropped';

  // Both hold real play, so both are kept: a tool's as one more touch, a game's as a game of its own.
  if (record.tool) {
    const cursor = newer.cursor + 1;
    await putMatch(tx, { ...newer, cursor, length: cursor + 1, revision: newId() }, [[cursor, shown]]);
    return 'joined';
  }
  const shared = await getTouches(tx, touchesOf(record.id));
  await putMatch(tx, { ...record, id: newId() }, [...shared, ...touchesIn(draft)]);
  return 'copied';
}

async function commit(draft: Draft): Promise<void> {
  const { id, revision } = draft.record;
  const lost = await transact('readwrite', (tx) => write(tx, draft));
  const since = queue.get(id);
  if (lost || !since || since.record === draft.record) queue.delete(id);
  else {
    const touches = new Map([...since.touches].filter(([position, touch]) => draft.touches.get(position) !== touch));
    queue.set(id, { ...since, touches, base: revision, late: false });
  }
  if (lost) setClash(lost);
  if (lost || draft.late) tellThisTab(id);
  tellOtherTabs(id);
}

let flushing = false;
let failures = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

function fail(state: SaveState): void {
  for (const draft of queue.values()) draft.late = true;
  setSaveState(state);
}

/** Writes one draft at a time; touches made meanwhile go together in the next write. */
async function flush(): Promise<void> {
  if (flushing) return;
  flushing = true;
  let error: unknown;
  while (queue.size > 0 && !error) {
    clearTimeout(timer);
    timer = setTimeout(() => fail('failing'), STALLED_MS);
    for (const draft of queue.values()) await commit(draft).catch((cause: unknown) => (error = cause ?? true));
    // The first failure is usually a dropped connection, which a second try cures unseen.
    if (error && failures++ === 0) error = undefined;
  }
  clearTimeout(timer);
  flushing = false;
  if (error) {
    fail((error as Error).name === 'QuotaExceededError' ? 'full' : 'failing');
    timer = setTimeout(() => void flush(), RETRY_MS[failures - 2] ?? RETRY_MS.at(-1));
  } else {
    failures = 0;
    setSaveState('saved');
  }
}
