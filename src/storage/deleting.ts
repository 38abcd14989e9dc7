import { unwrap } from 'idb';
import { tellOtherTabs } from './changes';
import { touchesOf, transact } from './database';
import { readMatch } from './matches';
import { discardDraft } from './saving';

/** Frees a game's space at once, and resolves with a function that puts it back. */
export async function deleteMatch(id: string): Promise<() => Promise<void>> {
  const found = await readMatch(id);
  await transact('readwrite', (tx) =>
    Promise.all([tx.objectStore('matches').delete(id), tx.objectStore('touches').delete(touchesOf(id))]),
  );
  discardDraft(id);
  tellOtherTabs(id);
  return async () => {
    await transact('readwrite', async (tx) => {
      // A tab that has played on since holds the newer game.
      if (!found || (await tx.objectStore('matches').count(id))) return;
      for (const [position, touch] of found.touches) unwrap(tx.objectStore('touches')).put(touch, [id, position]);
      await tx.objectStore('matches').put(found.record);
    });
    tellOtherTabs(id);
  };
}
