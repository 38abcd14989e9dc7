import type { Summary } from '../core/rules';
import { bySeat, other, type Seat } from '../core/seats';
import type { Details, Score } from '../storage/records';

const TO_WIN = 2;

/** The best-of-three score, counting this game once it is decided. */
export const scoreAfter = ({ score }: Details, winner: Summary['winner']): Score =>
  bySeat((seat) => (score?.[seat] ?? 0) + Number(seat === winner));

export const isDecided = (score: Score): boolean => Math.max(score.p1, score.p2) >= TO_WIN;

/** The loser starts. Names and decks stay; the score and the round clock run on until the best of three is won. */
export function rematchOf(
  details: Details,
  { first, winner }: Summary,
  now: number,
): { first: Seat; details: Details } {
  const { names, decks, clock } = details;
  const score = scoreAfter(details, winner);
  const running = clock && clock.endsAt > now && !isDecided(score);
  return {
    first: winner && winner !== 'draw' ? other(winner) : first,
    details: {
      names,
      decks,
      score: isDecided(score) ? undefined : score,
      clock: running ? clock : undefined,
    },
  };
}
