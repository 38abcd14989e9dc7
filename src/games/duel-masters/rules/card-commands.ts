// What players do to single cards.
import { type Message, message } from '../../../core/text';
import { count, inPlay, isCreature, locate, otherSide } from './cards';
import type { Commands } from './commands';
import { isMulticolour } from './face';
import { cardName, tell, who, zoneName } from './log';
import { confirmMana, pay } from './mana';
import { addMarker } from './markers';
import { arrive, changedFace, move, peel } from './moving';
import type { Game, Marker, Placed } from './state';
import { plainest, takeOut, takeUnknown } from './zones';

export type Handlers<Type extends keyof Commands> = { [T in Type]: (game: Game, command: Commands[T]) => void };

const find = (game: Game, id: number): Placed => locate(game, id)!;
const named = ({ card, zone }: Placed): ReturnType<typeof cardName> =>
  cardName(card.face, zone === 'battle' ? 'creature' : 'card');

export const markerName = ({ power, keyword }: Marker): Message =>
  power === undefined
    ? message(keyword ? `ability.${keyword}` : 'marker.hyper')
    : message('marker.power', { change: power > 0 ? `+${power}` : `−${-power}` });

function moveSome(game: Game, command: Commands['move']): void {
  const { seat, from, to, cards = [], count: unknown = cards.length > 0 ? 0 : 1, ...how } = command;
  const placed = cards.map((id) => find(game, id));
  const n = placed.length + unknown;
  const one = n === 1 && from === 'battle' ? placed[0] : undefined;
  const values = { who: who(seat), n, from: zoneName(from), to: zoneName(to) };
  if (one)
    tell(game, to === 'graveyard' && !how.correction ? 'destroy' : 'moved-card', { ...values, card: named(one) });
  else tell(game, from === 'deck' && to === 'hand' ? 'drew' : 'moved', values);

  move(game, placed, to, how);
  for (let taken = 0; taken < unknown; taken++) {
    const card = plainest(game, seat, from);
    if (card) move(game, [{ seat, zone: from, card }], to, how);
    // A deck that has run out has nothing more to give, whereas any other count may simply be wrong.
    else if (from !== 'deck' || game.light || count(game.sides[seat], 'deck') > 0) {
      arrive(game, seat, to, takeUnknown(game, seat, from), how);
    }
  }
}

function describe(game: Game, { card: id, face }: Commands['describe']): void {
  const placed = find(game, id);
  const { seat, zone, card } = placed;
  const before = card.face;
  card.face = face;
  tell(game, 'described', { card: named(placed) });
  if (game.last?.card !== id) return;
  // It has only just arrived, so how it arrived follows from what it turns out to be (405.1, 112.2a).
  if (zone === 'mana' && isMulticolour(face) !== isMulticolour(before) && !card.guessed) {
    card.tapped = isMulticolour(face) || undefined;
  }
  const side = game.sides[seat];
  const added = face.civilizations?.filter((it) => !before.civilizations?.includes(it)) ?? [];
  const spare = side.mana.cards.filter((mana) => mana.guessed).length - side.owed.length;
  if (zone === 'battle' && added.length > 0 && added.length <= spare) pay(side, 0, added);
}

export const CARD_COMMANDS: Handlers<
  'move' | 'peel' | 'stack' | 'tap' | 'describe' | 'mark' | 'unmark' | 'attach' | 'flip' | 'turn-over' | 'seal'
> = {
  move: moveSome,
  describe,
  peel(game, { card, index, to, ...how }) {
    const placed = find(game, card);
    tell(game, index === 0 ? 'peeled-top' : 'peeled', { card: named(placed), to: zoneName(to) });
    peel(game, placed, index, to, how);
  },
  stack(game, { card, from }) {
    const placed = find(game, card);
    tell(game, 'stacked', { card: named(placed), from: zoneName(from) });
    const lying = plainest(game, placed.seat, from, card);
    const face = lying ? takeOut(game, placed.seat, from, lying.id) : takeUnknown(game, placed.seat, from);
    placed.card.under = [...(placed.card.under ?? []), face];
  },
  tap(game, { cards, tapped }) {
    for (const id of cards) {
      const placed = find(game, id);
      if (placed.zone === 'mana') confirmMana(game.sides[placed.seat]);
      placed.card.tapped = (tapped ?? !placed.card.tapped) || undefined;
      tell(game, placed.card.tapped ? 'tapped' : 'untapped', { who: who(placed.seat), card: named(placed) });
    }
  },
  mark(game, { card, marker }) {
    const placed = find(game, card);
    addMarker(placed.card, marker);
    tell(game, 'marked', { card: named(placed), marker: markerName(marker), until: message(`until.${marker.until}`) });
  },
  unmark(game, { card, index }) {
    const placed = find(game, card);
    tell(game, 'unmarked', { card: named(placed), marker: markerName(placed.card.markers!.splice(index, 1)[0]!) });
  },
  attach(game, { card, on, pay: cost }) {
    const placed = find(game, card);
    const host = inPlay(game, on);
    if (cost > 0) pay(game.sides[placed.seat], cost, placed.card.face.civilizations ?? []);
    placed.card.on = on;
    tell(game, host ? 'attached' : 'detached', { card: named(placed), host: host ? named(host) : '' });
  },
  flip(game, { card: id }) {
    const placed = find(game, id);
    const { card } = placed;
    tell(game, 'flipped', { card: named(placed) });
    const [front, back] = [card.face, otherSide(card.face)];
    // Only a psychic is a creature on both sides. Flipping back ends its exemption from summoning sickness (805.6a),
    // and a dragheart never has one (807.5).
    const psychic = front.home === 'hyperspatial' && isCreature(front) && isCreature(back);
    const grows = front.cost !== undefined && back.cost !== undefined ? back.cost > front.cost : !card.awakened;
    card.awakened = (psychic && grows) || undefined;
    card.face = back;
    if (back.kind !== 'weapon') delete card.on;
    if (placed.zone === 'battle') changedFace(game, card);
  },
  'turn-over'(game, { card }) {
    const placed = find(game, card);
    placed.card.turned = !placed.card.turned || undefined;
    tell(game, 'flipped', { card: named(placed) });
  },
  seal(game, { card: id, by }) {
    const placed = find(game, id);
    const { seat, card } = placed;
    tell(game, by > 0 ? 'sealed' : 'unsealed', { card: named(placed) });
    if (by > 0) takeUnknown(game, seat, 'deck');
    else game.sides[seat].graveyard.unknown++;
    card.seals = (card.seals ?? 0) + by || undefined;
  },
};
