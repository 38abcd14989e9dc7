import type { BackedUpGame } from './backup';
import { tellOtherTabs } from './changes';
import { getTouches, putMatch, touchesOf, type Transaction, transact } from './database';
import { type MatchRecord, readRecord } from './records';
import { newId } from './saving';

/** `forked`: the file and this device each played on differently, so both games are kept. */
export type Merged = Record<'added' | 'updated' | 'known' | 'forked', number>;

/** Whether everything played in `part`, up to its cursor, is also in `whole`. */
const leadsTo = (part: unknown[], cursor: number, whole: unknown[]): boolean =>
  part.slice(0, cursor + 1).every((touch, index) => JSON.stringify(touch) === JSON.stringify(whole[index]));

async function merge(tx: Transaction<'readwrite'>, record: MatchRecord, touches: unknown[]): Promise<keyof Merged> {
  // A date in the future would make this the game in progress until then.
  const put = (): Promise<void> =>
    putMatch(
      tx,
      { ...record, revision: newId(), touchedAt: Math.min(record.touchedAt, Date.now()) },
      touches.entries(),
    );
  const stored = await tx.objectStore('matches').get(record.id);
  if (!stored) return put().then(() => 'added');
  const here = readRecord(stored);
  if (here) {
    const own = [...(await getTouches(tx, touchesOf(here.id))).values()];
    const ahead = leadsTo(own, here.cursor, touches);
    const behind = leadsTo(touches, record.cursor, own);
    if (ahead && (!behind || record.touchedAt > here.touchedAt)) return put().then(() => 'updated');
    if (behind) return 'known';
  }
  // The same file always gives the same id, so importing it twice adds nothing.
  const outcome = await merge(tx, { ...record, id: `${record.id}-2` }, touches);
  return outcome === 'added' ? 'forked' : outcome;
}

/** Merges games and library entries into what is stored: all of them, or on any failure none. */
export async function restore(games: BackedUpGame[], library: [key: string, value: unknown][]): Promise<Merged> {
  const merged: Merged = { added: 0, updated: 0, known: 0, forked: 0 };
  await transact(
    'readwrite',
    async (tx) => {
      for (const { record, history } of games) merged[await merge(tx, record, JSON.parse(history) as unknown[])]++;
      for (const [key, value] of library) await tx.objectStore('library').put(value, key);
    },
    { durability: 'strict' },
  );
  tellOtherTabs();
  return merged;
}
