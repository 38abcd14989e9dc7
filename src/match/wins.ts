import { type Seat, SEATS } from '../core/seats';
import type { MatchRecord } from '../storage/records';

export interface Tally {
  won: number;
  played: number;
}

export interface Wins {
  /** Most wins first. A name is one player in either seat. */
  players: (Tally & { name: string })[];
  first: Tally;
  second: Tally;
}

/** Counts decided games. A draw is played and not won. */
export function winsIn<Game extends Pick<MatchRecord, 'summary'>>(
  games: readonly Game[],
  nameOf: (game: Game, seat: Seat) => string,
): Wins {
  const players = new Map<string, Wins['players'][number]>();
  const [first, second] = [
    { won: 0, played: 0 },
    { won: 0, played: 0 },
  ];
  for (const game of games.filter(({ summary }) => summary.winner))
    for (const seat of SEATS) {
      const name = nameOf(game, seat);
      const key = name.normalize('NFKC').toLowerCase();
      if (!players.has(key)) players.set(key, { name, won: 0, played: 0 });
      for (const tally of [players.get(key)!, seat === game.summary.first ? first : second]) {
        tally.played++;
        if (seat === game.summary.winner) tally.won++;
      }
    }
  return { players: [...players.values()].toSorted((a, b) => b.won - a.won || a.played - b.played), first, second };
}
