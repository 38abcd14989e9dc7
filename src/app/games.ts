import digimonAlpha from '../games/digimon-alpha';
import duelMasters from '../games/duel-masters';
import mindDuel from '../games/mind-duel';
import type { Listing } from '../match/types';
import { inLanguage } from '../ui/language';
import { preference } from '../ui/preference';

export const GAMES: readonly Listing[] = [duelMasters, digimonAlpha, mindDuel];

export const listingOf = (id: string): Listing | undefined => GAMES.find((game) => game.id === id);

export function gameName(id: string): string {
  const listing = listingOf(id);
  return listing ? inLanguage(listing.name) : id;
}

/** A hint that is there before the database opens, so that the game's code can load meanwhile. */
export const [lastPlayed, setLastPlayed] = preference(
  'lastPlayed',
  GAMES.map((game) => game.id),
  '',
);

/** A failure is left for the screen that needs the game to report. */
export const preload = (listing: Listing | undefined): void => void listing?.load().catch(() => undefined);
