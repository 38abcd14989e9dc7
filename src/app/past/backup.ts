// Joins storage, which knows no game, to the games and the card library, which know no backup.
import { LIMITS, type Playable, readBackup, writeBackup } from '../../storage/backup';
import { readTouch } from '../../storage/records';
import { restore } from '../../storage/restoring';
import { listingOf } from '../games';
import { t } from './words';

const cards = (): Promise<typeof import('../../cards/backup')> => import('../../cards/backup');

const playable: Playable = async (record, touch) => {
  const game = await listingOf(record.game)
    ?.load()
    .catch(() => undefined);
  return Boolean(game && readTouch(touch, (data) => game.default.rules.read(data)));
};

/** One game, or without an id everything. */
export async function exportFile(id?: string): Promise<{ file: File; complete: boolean }> {
  const library = async (): Promise<unknown> => (await cards()).exportLibrary();
  const { text, complete } = await writeBackup(id === undefined ? { library } : { id }, playable);
  // Swedish dates are ISO dates in local time.
  const name = `tableside-${id === undefined ? 'backup' : 'game'}-${new Date().toLocaleDateString('sv')}.json`;
  return { file: new File([text], name, { type: 'application/json' }), complete };
}

/** Resolves with what to tell the player. */
export async function importFile(file: Blob): Promise<string> {
  const backup = await readBackup(file, playable);
  if ('fault' in backup) return t('unchanged', { why: t(`refused.${backup.fault}`, { ...LIMITS, ...backup }) });
  const library = backup.library === undefined ? { puts: [] } : await (await cards()).planLibraryImport(backup.library);
  if ('error' in library) return t('unchanged', { why: t('refused.library', { why: library.error }) });
  const merged = await restore(backup.games, library.puts);
  return [
    t('imported', merged),
    merged.forked && t('forked', { n: merged.forked }),
    backup.skipped && t('skipped', { n: backup.skipped }),
  ]
    .filter(Boolean)
    .join(' ');
}
