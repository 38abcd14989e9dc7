import { other, type Seat } from '../../../core/seats';
import type { Digimon, Player, State } from './state';

/** Why a Digimon acts before the one after it. */
type Reason = 'faster' | 'firstPlayer' | 'leftmost' | 'unknown' | 'last';

export interface Place {
  seat: Seat;
  digimon: Digimon;
  reason: Reason;
}

const fastestFirst = (a: Digimon, b: Digimon): number => (b.speed ?? -1) - (a.speed ?? -1);

/** The sort is stable, so the owner's order of ties is kept. */
export function lineUp(player: Player): void {
  player.digimon.sort(fastestFirst);
}

/** The Digimon yet to act: by speed, then the first player's, then from the left. Unknown speeds come last. */
export function actingOrder(state: State): Place[] {
  const waiting = [state.first, other(state.first)]
    .flatMap((seat) => state.players[seat].digimon.map((digimon) => ({ seat, digimon })))
    .filter(({ digimon }) => !digimon.spent && !digimon.passed)
    .sort((a, b) => fastestFirst(a.digimon, b.digimon));
  const unsure = waiting.some(({ digimon }) => digimon.speed === undefined);
  return waiting.map((place, index) => {
    const after = waiting[index + 1];
    const reason = (): Reason => {
      if (unsure && waiting.length > 1) return 'unknown';
      if (!after) return 'last';
      if (after.digimon.speed !== place.digimon.speed) return 'faster';
      return after.seat === place.seat ? 'leftmost' : 'firstPlayer';
    };
    return { ...place, reason: reason() };
  });
}

export const tooSlow = (defender: Digimon, attacker: Digimon): boolean =>
  defender.speed !== undefined && attacker.speed !== undefined && defender.speed < attacker.speed;

const differ = (a?: string, b?: string): boolean => Boolean(a && b && a !== b);

/** A faction is typed, so its case and character width do not count. */
const faction = (digimon: Digimon): string | undefined => digimon.faction?.normalize('NFKC').trim().toLowerCase();

/** False only where a known faction or battle type differs. */
export const mayJoin = (a: Digimon, b: Digimon): boolean => !differ(a.type, b.type) && !differ(faction(a), faction(b));

export const supporters = (player: Player, leader: Digimon): Digimon[] =>
  player.digimon.filter((digimon) => digimon.id !== leader.id && !digimon.spent && mayJoin(digimon, leader));

/** Who may defend the player against these attackers, or lead an alpha defence, as far as is known. */
export const mayDefend = (player: Player, attackers: Digimon[]): Digimon[] =>
  player.digimon.filter(
    (digimon) =>
      !digimon.spent &&
      (attackers.length > 1
        ? supporters(player, digimon).length + 1 >= attackers.length
        : !tooSlow(digimon, attackers[0]!)),
  );
