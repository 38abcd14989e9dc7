// Taking cards out of zones and putting them in. Nothing here triggers anything.
import type { Seat } from '../../../core/seats';
import { attachedTo, count, otherSide, playedHalf } from './cards';
import { type Face, isMulticolour } from './face';
import { aboutToBreak } from './frames';
import type { Card, Game, Zone } from './state';

const GR_PILE = 12;
const LAID_OUT: Zone[] = ['battle', 'mana', 'shields'];

const described = ({ cost: _cost, kind: _kind, ...rest }: Face): boolean =>
  Object.values(rest).some((fact) => fact !== undefined);

export function lift(game: Game, seat: Seat, zone: Zone, id: number): Card {
  const side = game.sides[seat];
  const { cards } = side[zone];
  const at = cards.findIndex((card) => card.id === id);
  // Nobody knows what it paid for, so the rest of the guess stays open with nothing owed.
  if (cards[at]!.guessed) side.owed = [];
  return cards.splice(at, 1)[0]!;
}

/** Takes just this card. Whatever lay under or on it goes to the graveyard. */
export function takeOut(game: Game, seat: Seat, zone: Zone, id: number): Face {
  const card = lift(game, seat, zone, id);
  for (const rest of [...(card.under ?? []), ...(card.castles ?? [])]) put(game, seat, 'graveyard', rest);
  game.sides[seat].graveyard.unknown += card.seals ?? 0;
  for (const attached of attachedTo(game, card)) delete attached.on;
  return card.face;
}

/**
 * The card that "one from this zone" means where cards lie one by one: the last that nobody has described. So that the
 * guess costs neither a payment nor a break, mana is a tapped card and a shield is not one about to break.
 */
export function plainest(game: Game, seat: Seat, zone: Zone, except?: number): Card | undefined {
  const all = LAID_OUT.includes(zone) ? game.sides[seat][zone].cards.filter(({ id }) => id !== except) : [];
  const spare = all.filter(({ id }) => !aboutToBreak(game, id));
  const cards = spare.length > 0 ? spare : all;
  if (zone === 'mana') cards.sort((a, b) => Number(a.tapped ?? false) - Number(b.tapped ?? false));
  return cards.findLast(({ face, under, castles }) => !described(face) && !under && !castles) ?? cards.at(-1);
}

/** One card from a zone that is a count. A wrong count never refuses: the deck makes up for it. */
export function takeUnknown(game: Game, seat: Seat, zone: Zone | 'outside'): Face {
  const side = game.sides[seat];
  const home = zone === 'hyperspatial' || zone === 'gr' ? zone : undefined;
  if (zone === 'gr' && count(side, 'gr') === 0 && !side.battle.cards.some((card) => card.face.home === 'gr')) {
    side.gr.unknown = GR_PILE;
    side.brought += GR_PILE;
  }
  const pile = zone === 'outside' || LAID_OUT.includes(zone) ? undefined : side[zone];
  if (pile?.unknown === 0 && zone !== 'hyperspatial') {
    // It is one of the described cards, but nobody said which.
    pile.unknown = pile.cards.length;
    pile.cards = [];
  }
  if (pile?.unknown) pile.unknown--;
  // Never the last card: a forgotten touch must not lose the game.
  else if (zone !== 'outside' && !home && side.deck.unknown > 1) side.deck.unknown--;
  else side.brought++;
  return home ? { home } : {};
}

/** A card with two sides or halves goes by either name. */
export const namesake = (game: Game, seat: Seat, zone: Zone, { name }: Face): Card | undefined =>
  name ? game.sides[seat][zone].cards.find(({ face }) => face.name === name || face.other?.name === name) : undefined;

/** The side or half of a known card that is being played. */
const sideMeant = (known: Face, { name, kind }: Face): Face =>
  name && name !== known.name && name === known.other?.name ? otherSide(known) : playedHalf(known, kind);

/** What is said now goes before what was known, and what is left unsaid erases nothing. */
export const updated = (known: Face, said: Face): Face => ({
  ...sideMeant(known, said),
  ...Object.fromEntries(Object.entries(said).filter(([, fact]) => fact !== undefined)),
});

/** Takes this card from the hand. If it was seen going there, it keeps what was known of it. */
export function takeFromHand(game: Game, seat: Seat, face: Face): Face {
  const seen = namesake(game, seat, 'hand', face);
  return updated(seen ? takeOut(game, seat, 'hand', seen.id) : takeUnknown(game, seat, 'hand'), face);
}

/** A twinpact is its spell half only while it is being cast. */
const wholeCard = (face: Face): Face =>
  face.twinpact && face.kind === 'spell' && face.other && face.other.kind !== 'spell' ? otherSide(face) : face;

/** A card that changes zone is a new card, and keeps only what is printed on it (400.5). */
export function put(game: Game, seat: Seat, zone: Zone, played: Face, tapped?: boolean): Card | undefined {
  const face = wholeCard(played);
  // Psychics, draghearts and GR cards reach the named zone and then go home, except from the abyss (410.4).
  const to = face.home && zone !== 'battle' && zone !== 'abyss' ? face.home : zone;
  const pile = game.sides[seat][to];
  const hidden = to === 'deck' || to === 'gr';
  if (!LAID_OUT.includes(to) && (hidden || !described(to === 'hyperspatial' ? { ...face, home: undefined } : face))) {
    pile.unknown++;
    return undefined;
  }
  const card: Card = { id: game.nextId++, face };
  if (to === 'battle') card.arrived = game.turn;
  if (to === 'mana' ? (tapped ?? isMulticolour(face)) : to === 'battle' && tapped) card.tapped = true;
  pile.cards.push(card);
  return card;
}
