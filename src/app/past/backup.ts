// Joins storage, which knows no game, to the games, the card library and the bookmarks, which know no backup.
import type { Game } from '../../match/types';
import { type Extras, LIMITS, type Playable, type Progress, readBackup, writeBackup } from '../../storage/backup';
import { readTouch } from '../../storage/records';
import { restore } from '../../storage/restoring';
import { listingOf } from '../games';
import { t } from './words';

const cards = (): Promise<typeof import('../../cards/backup')> => import('../../cards/backup');
const saved = (): Promise<typeof import('../../reference/saved')> => import('../../reference/saved');

/** Loads each game's rules once, however many of its games are checked. */
function checker(): Playable {
  const loaded = new Map<string, Promise<{ default: Game } | undefined> | undefined>();
  return async ({ game: id }, touch) => {
    if (!loaded.has(id))
      loaded.set(
        id,
        listingOf(id)
          ?.load()
          .catch(() => undefined),
      );
    const game = (await loaded.get(id))?.default;
    return Boolean(game && readTouch(touch, (data) => game.rules.read(data)));
  };
}

const extras = async (): Promise<Extras> => ({
  library: await (await cards()).exportLibrary(),
  bookmarks: (await saved()).bookmarks(),
});

/** One game, or without an id everything. */
export async function exportFile(
  id: string | undefined,
  progress: Progress,
): Promise<{ file: File; complete: boolean }> {
  const { text, complete } = await writeBackup(id === undefined ? { extras } : { id }, checker(), progress);
  // Swedish dates are ISO dates in local time.
  const name = `tableside-${id === undefined ? 'backup' : 'game'}-${new Date().toLocaleDateString('sv')}.json`;
  return { file: new File([text], name, { type: 'application/json' }), complete };
}

/** The share of an import's time that goes on checking the file. */
const CHECKING = 0.7;

/** Resolves with what to tell the player. */
export async function importFile(file: Blob, progress: Progress): Promise<string> {
  const backup = await readBackup(file, checker(), (share) => progress(share * CHECKING));
  if ('fault' in backup) return t('unchanged', { why: t(`refused.${backup.fault}`, { ...LIMITS, ...backup }) });
  const library = backup.library === undefined ? { puts: [] } : await (await cards()).planLibraryImport(backup.library);
  if ('error' in library) return t('unchanged', { why: library.error });
  // Loaded before anything is stored, so that nothing can fail afterwards.
  const reference = backup.bookmarks?.length ? await saved() : undefined;
  const merged = await restore(backup.games, library.puts, (share) => progress(CHECKING + share * (1 - CHECKING)));
  reference?.addBookmarks(backup.bookmarks!);
  return [
    t('imported', merged),
    (library.puts.length || reference) && t('withExtras'),
    merged.forked && t('forked', { n: merged.forked }),
    backup.skipped && t('skipped', { n: backup.skipped }),
  ]
    .filter(Boolean)
    .join('\n');
}
