// How a game's history is stored. Play writes loose touches, one record each. A game at rest is packed into one record,
// which goes into a backup and comes out of it as it is. Loose touches lie over the packed ones.
import { unwrap } from 'idb';
import type { Transaction } from './database';
import { parseJson, unpack } from './packing';
import type { MatchRecord, Touches } from './records';

type AnyTransaction = Transaction<'readonly'> | Transaction<'readwrite'>;

/** The position of the packed history. */
const PACKED = -1;
/** Undo unpacks a history whole, so a game of more touches than this stays loose. Few real games come near it. */
export const MOST_PACKED = 400;

export const touchesOf = (id: string, from = 0, to = Infinity): IDBKeyRange => IDBKeyRange.bound([id, from], [id, to]);

export async function getPacked(tx: AnyTransaction, id: string): Promise<string | undefined> {
  const packed = await tx.objectStore('touches').get([id, PACKED]);
  return typeof packed === 'string' ? packed : undefined;
}

/** Whether the packed history is the whole of it. `readRecord` drops the mark, so any later save clears it. */
export const isPacked = (stored: unknown): boolean => (stored as { packed?: unknown }).packed === true;

/** Undo and stepping through ask for one game's touches a page at a time. */
let opened: { packed: string; touches: unknown[] } | undefined;

/** None where it is damaged. */
export async function unpackTouches(tx: AnyTransaction, packed: string): Promise<unknown[]> {
  if (opened?.packed === packed) return opened.touches;
  let unpacked: Awaited<ReturnType<typeof unpack>> | undefined;
  void unpack(packed, Infinity).then((result) => (unpacked = result));
  // A transaction ends as soon as it has no request to wait for.
  do await tx.objectStore('matches').getKey('');
  while (!unpacked);
  const touches = 'json' in unpacked && parseJson(unpacked.json);
  opened = { packed, touches: Array.isArray(touches) ? touches : [] };
  return opened.touches;
}

export async function getTouches(tx: AnyTransaction, range: IDBKeyRange): Promise<Touches> {
  const store = tx.objectStore('touches');
  const [keys, touches] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
  const loose: Touches = new Map(keys.map(([, position], index) => [position, touches[index]]));
  const [[id, from], [, to]] = [range.lower, range.upper] as [[string, number], [string, number]];
  const packed = loose.size > to - from ? undefined : await getPacked(tx, id);
  if (!packed) return loose;
  const under = (await unpackTouches(tx, packed)).slice(from, to + 1);
  return new Map([...under.map((touch, index) => [from + index, touch] as const), ...loose]);
}

/** Stores a record with touches of its history, and drops any beyond its length. */
export async function putMatch(
  tx: Transaction<'readwrite'>,
  record: MatchRecord,
  touches: Iterable<[number, unknown]>,
): Promise<void> {
  // Unwrapped, so that a request which throws leaves no promise of an earlier one unheard.
  const store = unwrap(tx.objectStore('touches'));
  for (const [position, touch] of touches) store.put(touch, [record.id, position]);
  store.delete(touchesOf(record.id, record.length));
  await tx.objectStore('matches').put(record);
}

export const dropTouches = (tx: Transaction<'readwrite'>, id: string): void =>
  void unwrap(tx.objectStore('touches')).delete(touchesOf(id, PACKED));

export interface PackedGame {
  record: MatchRecord;
  history: string;
  /** The touch on screen and its neighbours stay loose too, so that opening a game unpacks nothing. */
  nearby: [number, unknown][];
}

export const packedGame = (record: MatchRecord, history: string, touches: unknown[]): PackedGame => ({
  record,
  history,
  nearby: [...touches.entries()].slice(Math.max(0, record.cursor - 1), record.cursor + 2),
});

/** Takes the place of all that was stored of the game. */
export async function putPacked(tx: Transaction<'readwrite'>, { record, history, nearby }: PackedGame): Promise<void> {
  dropTouches(tx, record.id);
  if (record.length > MOST_PACKED) return putMatch(tx, record, (await unpackTouches(tx, history)).entries());
  const store = unwrap(tx.objectStore('touches'));
  for (const [position, value] of [[PACKED, history] as const, ...nearby]) store.put(value, [record.id, position]);
  unwrap(tx.objectStore('matches')).put({ ...record, packed: true });
}
