import { type About, beginning, createMatch } from '../match/open';
import { rematchOf } from '../match/series';
import type { Game, Listing } from '../match/types';
import { readTouches } from '../storage/matches';
import { type MatchRecord, readTouch, type Touch } from '../storage/records';
import { go } from '../ui/route';
import { loadRecord } from './load';
import { askToPersist } from './offline';

function play(game: Game, touches: Touch[], about: About): void {
  go(`play/${createMatch(game.rules, touches, about).record.id}`);
  void askToPersist();
}

export async function startGame(listing: Listing): Promise<void> {
  const { default: game } = await listing.load();
  play(game, beginning(game.start('p1')), { game: listing.id });
}

export function startRematch(game: Game, last: About & Pick<MatchRecord, 'names'>, state: unknown): void {
  const { first, details } = rematchOf(last, game.rules.summary(state), Date.now());
  play(game, beginning(game.start(first, state)), { ...details, game: last.game });
}

/** Plays on from an earlier touch in a copy, so that the game itself stays as it is. False if none can be read. */
export async function branchGame(id: string, position?: number): Promise<boolean> {
  const { record, game } = await loadRecord(id);
  const stored = await readTouches(id, 0, position ?? Math.max(0, record.cursor - 1));
  const touches = [...stored.values()].flatMap((touch) => readTouch(touch, (data) => game.rules.read(data)) ?? []);
  if (touches.length > 0) play(game, touches, { game: record.game, names: record.names, decks: record.decks });
  return touches.length > 0;
}
