// Bringing the app back in line with the table. None of it triggers anything.
import { type Seat, SEATS } from '../../../core/seats';
import { count } from './cards';
import type { Commands, Counts } from './commands';
import { abandon } from './loose-ends';
import { untappedMana } from './mana';
import { endTurnMarkers, expire } from './markers';
import { move } from './moving';
import type { Game, Side } from './state';
import { plainest, put } from './zones';

const CORRECTED = ['battle', 'shields', 'mana', 'hand', 'graveyard'] as const;

export const countsOf = (side: Side): Counts => ({
  ...(Object.fromEntries([...CORRECTED, 'deck' as const].map((zone) => [zone, count(side, zone)])) as Counts),
  untapped: untappedMana(side),
});

function recount(game: Game, seat: Seat, counts: Counts): void {
  const side = game.sides[seat];
  for (const zone of CORRECTED) {
    while (count(side, zone) < counts[zone]) {
      side.deck.unknown--;
      // A creature that nobody recorded came in some time ago, so it is not summoning sick.
      const card = put(game, seat, zone, {});
      if (card) delete card.arrived;
    }
    const counted = Math.min(side[zone].unknown, count(side, zone) - counts[zone]);
    side[zone].unknown -= counted;
    side.deck.unknown += counted;
    while (count(side, zone) > counts[zone]) {
      const card = plainest(game, seat, zone);
      if (card) move(game, [{ seat, zone, card }], 'deck', { correction: true });
      else {
        side[zone].cards.pop();
        side.deck.unknown++;
      }
    }
  }
  side.brought += counts.deck - side.deck.unknown;
  side.deck.unknown = counts.deck;

  const surplus = untappedMana(side) - Math.min(counts.untapped, counts.mana);
  if (surplus === 0) return;
  // Only the number was said, so which cards are tapped is a guess.
  side.owed = [];
  const wrong = side.mana.cards.filter((card) => Boolean(card.tapped) === surplus < 0).slice(0, Math.abs(surplus));
  for (const card of wrong) card.tapped = card.guessed = surplus > 0 || undefined;
}

export function setTurnPlayer(game: Game, seat: Seat): void {
  game.active = game.regular = seat;
  if (game.turn === 1) game.first = seat;
}

export function catchUp(game: Game, { counts, turn, active }: Commands['catch-up']): void {
  for (const seat of SEATS) recount(game, seat, counts[seat]);
  if (turn === game.turn && active === game.active) return;
  abandon(game);
  // Whatever entered before the turn that the table is really in has been there since it began.
  for (const seat of SEATS) for (const card of game.sides[seat].battle.cards) delete card.arrived;
  endTurnMarkers(game);
  const began = (seat: Seat): boolean => turn - game.turn > (seat === active ? 0 : 1);
  expire(game, ({ until, seat }) => until === 'my-turn' && began(seat));
  game.turn = turn;
  setTurnPlayer(game, active);
  game.step = 'charge';
  game.charged = false;
  game.last = undefined;
}
