import { createMatch } from '../match/open';
import type { Listing } from '../match/types';
import { go } from '../ui/route';

export async function startGame(listing: Listing): Promise<void> {
  const { default: game } = await listing.load();
  const record = await createMatch(game.rules, game.start('p1'), { game: listing.id });
  go(`play/${record.id}`);
}
