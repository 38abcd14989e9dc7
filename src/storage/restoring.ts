import type { Progress } from './backup';
import { tellOtherTabs } from './changes';
import { type Transaction, transact } from './database';
import { type MatchRecord, readRecord } from './records';
import { newId } from './saving';
import { getPacked, getTouches, isPacked, type PackedGame, putPacked, touchesOf, unpackTouches } from './touches';

/** `forked`: the file and this device each played on differently, so both games are kept. */
export type Merged = Record<'added' | 'updated' | 'known' | 'forked', number>;

/** Whether everything played in `part`, up to its cursor, is also in `whole`. */
const leadsTo = (part: unknown[], cursor: number, whole: unknown[]): boolean =>
  part.slice(0, cursor + 1).every((touch, index) => JSON.stringify(touch) === JSON.stringify(whole[index]));

/** `ahead`: the file holds all that was played here. `behind`: this device holds all that the file does. */
async function compare(
  tx: Transaction<'readwrite'>,
  here: MatchRecord,
  { record, history }: PackedGame,
): Promise<{ ahead: boolean; behind: boolean }> {
  const own = [...(await getTouches(tx, touchesOf(here.id, 0, here.length - 1))).values()];
  const brought = await unpackTouches(tx, history);
  return { ahead: leadsTo(own, here.cursor, brought), behind: leadsTo(brought, record.cursor, own) };
}

async function merge(tx: Transaction<'readwrite'>, game: PackedGame): Promise<keyof Merged> {
  const { record } = game;
  async function put(outcome: keyof Merged): Promise<keyof Merged> {
    // A date in the future would make this the game in progress until then.
    const touchedAt = Math.min(record.touchedAt, Date.now());
    await putPacked(tx, { ...game, record: { ...record, revision: newId(), touchedAt } });
    return outcome;
  }
  const stored = await tx.objectStore('matches').get(record.id);
  if (!stored) return put('added');
  const here = readRecord(stored);
  if (here) {
    const same = isPacked(stored) && (await getPacked(tx, here.id)) === game.history;
    const { ahead, behind } = same ? { ahead: true, behind: true } : await compare(tx, here, game);
    if (ahead && (!behind || record.touchedAt > here.touchedAt)) return put('updated');
    if (behind) return 'known';
  }
  // The same file always gives the same id, so importing it twice adds nothing.
  const outcome = await merge(tx, { ...game, record: { ...record, id: `${record.id}-2` } });
  return outcome === 'added' ? 'forked' : outcome;
}

/** Merges games and library entries into what is stored: all of them, or on any failure none. */
export async function restore(
  games: PackedGame[],
  library: [key: string, value: unknown][],
  progress?: Progress,
): Promise<Merged> {
  const merged: Merged = { added: 0, updated: 0, known: 0, forked: 0 };
  await transact(
    'readwrite',
    async (tx) => {
      for (const [index, game] of games.entries()) {
        progress?.(index / games.length);
        merged[await merge(tx, game)]++;
      }
      for (const [key, value] of library) await tx.objectStore('library').put(value, key);
    },
    { durability: 'strict' },
  );
  tellOtherTabs();
  return merged;
}
