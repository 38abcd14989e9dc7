// Questions about cards on the table.
import { type Seat, SEATS } from '../../../core/seats';
import { type Ability, type Face, type Keyword, KEYWORDS, type Moment, type Power } from './face';
import { type Card, type Placed, type Side, type State, type Zone, ZONES } from './state';

export const count = (side: Side, zone: Zone): number => side[zone].unknown + side[zone].cards.length;

const BUSIEST_FIRST: Zone[] = ['battle', ...ZONES.filter((zone) => zone !== 'battle')];

export function locate(state: State, id: number | undefined, zones = BUSIEST_FIRST): Placed | undefined {
  for (const zone of zones) {
    for (const seat of SEATS) {
      const card = state.sides[seat][zone].cards.find((candidate) => candidate.id === id);
      if (card) return { seat, zone, card };
    }
  }
  return undefined;
}

/** A sealed creature is treated as if it were not there (116.2). Any other sealed card goes on working. */
export const isIgnored = (card: Card): boolean => Boolean(card.seals) && isCreature(card.face);

export function inPlay(state: State, id: number | undefined): Placed | undefined {
  const placed = locate(state, id, ['battle']);
  return placed && isIgnored(placed.card) ? undefined : placed;
}

export const cardsInPlay = (state: State, seat: Seat): Card[] =>
  state.sides[seat].battle.cards.filter((card) => !isIgnored(card));

export const everyInPlay = (state: State): Placed[] =>
  SEATS.flatMap((seat) => cardsInPlay(state, seat).map((card): Placed => ({ seat, zone: 'battle', card })));

export const isCreature = (face: Face): boolean => (face.kind ?? 'creature') === 'creature';

export const creatures = (state: State, seat: Seat): Card[] =>
  cardsInPlay(state, seat).filter((card) => isCreature(card.face));

export const has = (card: Card, keyword: Keyword): boolean =>
  Boolean(card.face.abilities?.includes(keyword) || card.markers?.some((marker) => marker.keyword === keyword));

export const mayHave = (card: Card, ability: Ability | Moment): boolean => Boolean(card.face.maybe?.includes(ability));

/** It has the keyword, or has it under a condition that only the players can judge. */
export const might = (card: Card, keyword: Keyword): boolean => has(card, keyword) || mayHave(card, keyword);

/** The card with every condition going against it, for asking whether it is certainly able to do what it must. */
export function atWorst(card: Card): Card {
  const { abilities = [], maybe = [] } = card.face;
  const limits = KEYWORDS.filter((keyword) => /^(cannot-|unblockable)/.test(keyword) && maybe.includes(keyword));
  const face = { ...card.face, abilities: [...abilities, ...limits], maybe: [] };
  return { ...card, arrived: card.arrived ?? 0, face };
}

/** Evolutions (801.3), awakened psychics (805.6), and what may be a NEO creature with a card under it (802.4). */
const neverSick = (card: Card): boolean =>
  Boolean(card.face.evolution || card.awakened || card.under) || has(card, 'speed-attacker');

/** It was put into play this turn, by itself or on top of another creature. */
export const justEntered = (state: State, card: Card): boolean =>
  card.arrived === state.turn || card.evolved === state.turn;

/** Entering and being exempt are separate facts, so losing Speed Attacker, or a NEO's base, brings the sickness back. */
export const isSick = (state: State, card: Card): boolean =>
  justEntered(state, card) && isCreature(card.face) && !neverSick(card);

export const isHyper = (card: Card): boolean => Boolean(card.markers?.some((marker) => marker.hyper));

export const powerChange = (card: Card): number => card.markers?.reduce((sum, { power = 0 }) => sum + power, 0) ?? 0;

/** Undefined while nobody has said it. */
export function powerOf(state: State, card: Card): Power | undefined {
  const printed = isHyper(card) ? card.face.hyperPower : card.face.power;
  if (typeof printed !== 'number') return printed;
  const attacking =
    card.face.powerAttacker && state.frames.some((it) => it.kind === 'attack' && it.attacker === card.id);
  const auras = attachedTo(state, card).filter((it) => it.face.kind === 'aura');
  const added = auras.reduce((sum, { face }) => sum + (typeof face.power === 'number' ? face.power : 0), 0);
  return printed + powerChange(card) + added + (attacking ? card.face.powerAttacker! : 0);
}

/** A power that the app may act on: nothing that it cannot follow changes it. Below 0 it counts as 0 (108.1b). */
export function surePower(state: State, card: Card): Power | undefined {
  const unread = attachedTo(state, card).some(({ face }) => face.kind !== 'aura' || face.power === undefined);
  const power = card.face.powerVaries || unread ? undefined : powerOf(state, card);
  return typeof power === 'number' ? Math.max(power, 0) : power;
}

export const attachedTo = (state: State, host: Card): Card[] =>
  SEATS.flatMap((seat) => state.sides[seat].battle.cards.filter((card) => card.on === host.id));

export const canTap = ({ zone, card }: Placed): boolean =>
  zone === 'mana' ||
  (zone === 'battle' && !isIgnored(card) && (isCreature(card.face) || card.face.kind === 'tamaseed'));

/** A shield that the attacker might pick, or avoid, on purpose. */
export const standsOut = (shield: Card): boolean =>
  Boolean(shield.turned || shield.under?.length || shield.castles?.length);

/** Every card of one player, counting those under and on others. */
export const totalCards = (side: Side): number =>
  ZONES.flatMap((zone) => side[zone].cards).reduce(
    (sum, card) => sum + (card.under?.length ?? 0) + (card.castles?.length ?? 0) + (card.seals ?? 0),
    ZONES.reduce((sum, zone) => sum + count(side, zone), 0),
  );

export const withAbility = (face: Face, ability: Ability): Face =>
  face.abilities?.includes(ability) ? face : { ...face, abilities: [...(face.abilities ?? []), ability] };

/** The other side of a card that flips, or the other half of a twinpact. */
export function otherSide({ other, twinpact, ...front }: Face): Face {
  return { ...other, other: front, ...(twinpact && { twinpact }), ...(front.home && { home: front.home }) };
}

/** Casting a twinpact plays its spell half, which has nothing of the creature (810.3a). */
export const playedHalf = (face: Face, kind: Face['kind']): Face =>
  face.twinpact && kind === 'spell' && face.kind !== 'spell' ? { ...otherSide(face), kind } : face;
