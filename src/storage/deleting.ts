import { unwrap } from 'idb';
import { tellOtherTabs } from './changes';
import { transact } from './database';
import { readMatch } from './matches';
import { discardDraft } from './saving';
import { dropTouches } from './touches';

/** Frees a game's space at once, and resolves with a function that puts it back. */
export async function deleteMatch(id: string): Promise<() => Promise<void>> {
  const found = await readMatch(id);
  await transact('readwrite', (tx) => {
    dropTouches(tx, id);
    return tx.objectStore('matches').delete(id);
  });
  discardDraft(id);
  tellOtherTabs(id);
  return async () => {
    await transact('readwrite', async (tx) => {
      // A tab that has played on since holds the newer game.
      if (!found || (await tx.objectStore('matches').count(id))) return;
      for (const [position, touch] of found.touches) unwrap(tx.objectStore('touches')).put(touch, [id, position]);
      await tx.objectStore('matches').put({ ...(found.record as object), packed: undefined });
    });
    tellOtherTabs(id);
  };
}
