import { transact } from './database';
import { pack } from './packing';
import { type MatchRecord, readRecord } from './records';
import { getTouches, isPacked, MOST_PACKED, packedGame, putPacked, touchesOf } from './touches';

/** A game that is still being played would only have to be packed again. */
const REST_MS = 60 * 60_000;

async function packGame(record: MatchRecord): Promise<void> {
  const stored = await transact('readonly', (tx) => getTouches(tx, touchesOf(record.id, 0, record.length - 1)));
  // A packed history has no gaps.
  if (stored.size < record.length) return;
  const touches = [...stored.values()];
  const game = packedGame(record, await pack(touches), touches);
  await transact('readwrite', async (tx) => {
    const now = readRecord(await tx.objectStore('matches').get(record.id));
    if (now?.revision === record.revision) await putPacked(tx, game);
  });
}

/** Packs the games that nobody has touched for a while. They then take a fraction of the space, and export at once. */
export async function packRested(): Promise<void> {
  const rested = await transact('readonly', (tx) =>
    tx
      .objectStore('matches')
      .index('touchedAt')
      .getAll(IDBKeyRange.upperBound(Date.now() - REST_MS)),
  );
  for (const stored of rested) {
    const record = isPacked(stored) ? undefined : readRecord(stored);
    if (record && record.length <= MOST_PACKED) await packGame(record);
  }
}
