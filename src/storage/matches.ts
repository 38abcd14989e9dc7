// Reads stored games with their unsaved drafts laid over them, so that play goes on while saving cannot.
import { type Transaction, transact } from './database';
import { type MatchRecord, readRecord, type Touches } from './records';
import { drafts, touchesIn } from './saving';
import { getTouches, touchesOf } from './touches';

/** A record as it was found, readable or not, with some or all of its touches. */
export interface Found {
  record: unknown;
  touches: Touches;
}

/** Tries twice, since the first failure renews a dropped connection. */
const read = <T>(work: (tx: Transaction<'readonly'>) => Promise<T>): Promise<T> =>
  transact('readonly', work).catch(() => transact('readonly', work));

/** Positions `from` to `to`, both included, in order. Any that cannot be had are left out. */
export async function readTouches(id: string, from: number, to: number): Promise<Touches> {
  const draft = drafts.get(id);
  const stored = (): Promise<Touches> => read((tx) => getTouches(tx, touchesOf(id, from, to)));
  if (!draft) return stored();
  const own = new Map(touchesIn(draft).filter(([position]) => position >= from && position <= to));
  const rest = own.size > to - from ? [] : await stored().catch(() => []);
  return new Map([...new Map([...rest, ...own])].toSorted(([a], [b]) => a - b));
}

/** The touch on screen and its neighbours, which is enough to play on. */
export const NEARBY = 1;

const span = (record: MatchRecord | undefined, reach: number): [number, number] =>
  record ? [Math.max(0, record.cursor - reach), Math.min(record.length - 1, record.cursor + reach)] : [0, reach];

/** A record and the touches within `reach` of its cursor. */
export async function readMatch(id: string, reach = Infinity): Promise<Found | undefined> {
  const draft = drafts.get(id)?.record;
  if (draft) return { record: draft, touches: await readTouches(id, ...span(draft, reach)) };
  return read(async (tx) => {
    const record = await tx.objectStore('matches').get(id);
    if (!record) return undefined;
    return { record, touches: await getTouches(tx, touchesOf(id, ...span(readRecord(record), reach))) };
  });
}

const newestFirst = (records: MatchRecord[]): MatchRecord[] =>
  records.filter((record) => !record.tool).toSorted((a, b) => b.touchedAt - a.touchedAt);

const draftRecords = (): MatchRecord[] => [...drafts.values()].map((draft) => draft.record);

async function latestStored(tx: Transaction<'readonly'>): Promise<MatchRecord | undefined> {
  let cursor = await tx.objectStore('matches').index('touchedAt').openCursor(null, 'prev');
  for (; cursor; cursor = await cursor.continue()) {
    const record = readRecord(cursor.value);
    if (record && !record.tool) return record;
  }
  return undefined;
}

/** The game that was touched last. */
export async function latestMatch(): Promise<MatchRecord | undefined> {
  const waiting = draftRecords();
  const stored = await read(latestStored).catch(() => undefined);
  return newestFirst(stored ? [...waiting, stored] : waiting)[0];
}

/** For a launch, which has no drafts yet: that game with its nearby touches, in one transaction. */
export const readLatest = (): Promise<(Found & { record: MatchRecord }) | undefined> =>
  read(async (tx) => {
    const record = await latestStored(tx);
    return record && { record, touches: await getTouches(tx, touchesOf(record.id, ...span(record, NEARBY))) };
  }).catch(() => undefined);

export interface Shelf {
  games: MatchRecord[];
  /** Records that are damaged or from a newer version. They stay until their owner deletes them. */
  unreadable: { id: string; record: unknown }[];
  /** False when the database could not be read, so that only unsaved games are here. */
  complete: boolean;
}

export async function listMatches(): Promise<Shelf> {
  const games = new Map(draftRecords().map((record) => [record.id, record]));
  const stored = await read((tx) => tx.objectStore('matches').getAll()).catch(() => undefined);
  const unreadable: Shelf['unreadable'] = [];
  for (const data of stored ?? []) {
    const { id } = data as { id: string };
    if (games.has(id)) continue;
    const record = readRecord(data);
    if (record) games.set(id, record);
    else unreadable.push({ id, record: data });
  }
  return { games: newestFirst([...games.values()]), unreadable, complete: Boolean(stored) };
}
