import { findMatch, type Opened, openFound } from '../match/open';
import type { Game } from '../match/types';
import { Unopenable } from '../match/unopenable';
import type { Found } from '../storage/matches';
import { isNewer, type MatchRecord, readRecord } from '../storage/records';
import { listingOf } from './games';
import { takeResumed } from './resume';

/** A stored record and the code of its game. Throws Unopenable. */
export async function loadRecord(id: string): Promise<{ found: Found; record: MatchRecord; game: Game }> {
  const found =
    takeResumed(id) ??
    (await findMatch(id).catch(() => {
      throw new Unopenable('unavailable');
    }));
  if (!found) throw new Unopenable('missing');
  const record = readRecord(found.record);
  if (!record) throw new Unopenable(isNewer(found.record) ? 'newer' : 'damaged');
  const listing = listingOf(record.game);
  if (!listing) throw new Unopenable('newer');
  return { found, record, game: (await listing.load()).default };
}

/** A stored game, ready for the table. Throws Unopenable. */
export async function loadMatch(id: string): Promise<Opened & { game: Game }> {
  const { found, game } = await loadRecord(id);
  const opened = openFound(game.rules, found);
  if (opened instanceof Unopenable) throw opened;
  return { ...opened, game };
}
