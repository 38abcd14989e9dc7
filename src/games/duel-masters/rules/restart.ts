import { SEATS } from '../../../core/seats';
import { type Setup, start } from './start';
import type { State } from './state';

/** A new game with the options and decks of another. */
export function restart(like: State, change: Partial<Setup>): State {
  const fresh = start({ ...like, ...change });
  for (const seat of SEATS) fresh.sides[seat].declares = like.sides[seat].declares;
  return fresh;
}
