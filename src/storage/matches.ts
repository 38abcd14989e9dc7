import { database } from './database';
import type { MatchRecord, Touch } from './records';

export const readMatch = async (id: string): Promise<MatchRecord | undefined> => (await database()).get('matches', id);

export const readTouches = async (id: string, from: number, to: number): Promise<Touch[]> =>
  (await database()).getAll('touches', IDBKeyRange.bound([id, from], [id, to]));

/** The game that was touched last. */
export async function latestMatch(): Promise<MatchRecord | undefined> {
  const index = (await database()).transaction('matches').store.index('touchedAt');
  let cursor = await index.openCursor(null, 'prev');
  while (cursor?.value.tool) cursor = await cursor.continue();
  return cursor?.value;
}

export async function writeMatch(record: MatchRecord, touch?: Touch): Promise<void> {
  const tx = (await database()).transaction(['matches', 'touches'], 'readwrite');
  await Promise.all([
    tx.objectStore('matches').put(record),
    touch && tx.objectStore('touches').put(touch, [record.id, record.cursor]),
    tx.done,
  ]);
}
