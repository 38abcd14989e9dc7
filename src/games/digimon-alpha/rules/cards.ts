import { other, type Seat, SEATS } from '../../../core/seats';
import { type Message, message } from '../../../core/text';
import type { Kind } from './commands';
import {
  cardsOf,
  type Digimon,
  FACTS,
  type Facts,
  type Option,
  type Pile,
  PILES,
  type Player,
  type State,
} from './state';

export const isDigimon = (card: Digimon | Option): card is Digimon => 'evolving' in card;

export const ownerOf = (state: State, id: number): Seat | undefined =>
  SEATS.find((seat) => cardsOf(state.players[seat]).some((card) => card.id === id));

export const cardOf = (state: State, id: number): Digimon | Option | undefined =>
  SEATS.flatMap((seat) => cardsOf(state.players[seat])).find((card) => card.id === id);

export const digimonOf = (state: State, id: number): Digimon | undefined =>
  SEATS.flatMap((seat) => state.players[seat].digimon).find((digimon) => digimon.id === id);

/** A card as the log speaks of it, with as much as is known. */
export function mention(state: State, id: number): Message {
  const card = cardOf(state, id)!;
  const who = { seat: ownerOf(state, id)! };
  if (card.name) return message('card.named', { who, name: card.name });
  if (!isDigimon(card)) return message('card.option', { who });
  return card.speed === undefined ? message('card.digimon', { who }) : message('card.speed', { who, n: card.speed });
}

/** The cards are on the table: where a count has drifted too low, the other piles make up the difference. */
export function take(player: Player, from: Pile, count: number): void {
  let left = count;
  for (const pile of [from, ...PILES]) {
    const taken = Math.min(left, player[pile]);
    player[pile] -= taken;
    left -= taken;
  }
}

export function move(player: Player, from: Pile, to: Pile, count: number): void {
  take(player, from, count);
  player[to] += count;
}

export function enter(state: State, seat: Seat, from: Pile, kind: Kind, fresh: boolean): number {
  const player = state.players[seat];
  const card = { id: state.nextId++, spent: false, fresh };
  take(player, from, 1);
  if (kind === 'option') player.options.push(card);
  else player.digimon.push({ ...card, evolving: 0, passed: false });
  return card.id;
}

/** Takes a card off the field, with any cards set on it. */
export function leave(state: State, id: number, to: Pile): void {
  const player = state.players[ownerOf(state, id)!];
  player[to] += 1 + (digimonOf(state, id)?.evolving ?? 0);
  player.digimon = player.digimon.filter((card) => card.id !== id);
  player.options = player.options.filter((card) => card.id !== id);
}

/** A fact given as undefined or empty is forgotten. Of an Option, only the name is kept. */
export function describe(card: Digimon | Option, facts: Facts): void {
  for (const fact of isDigimon(card) ? FACTS : (['name'] as const)) {
    if (!(fact in facts)) continue;
    if (facts[fact] === undefined || facts[fact] === '') delete (card as Facts)[fact];
    else Object.assign(card, { [fact]: facts[fact] });
  }
}

/** The old card goes to the Dark Area, and with it all that was known of it. */
export function evolve(player: Player, digimon: Digimon): void {
  player.dark++;
  for (const fact of FACTS) delete digimon[fact];
}

/** Evolutions count as Digimon cards. */
export const setThisRound = (player: Player): Record<Kind, number> => ({
  digimon: player.digimon.reduce((sum, digimon) => sum + Number(digimon.fresh) + digimon.evolving, 0),
  option: player.options.filter((option) => option.fresh).length,
});

export function hasSet(player: Player): boolean {
  const { digimon, option } = setThisRound(player);
  return digimon + option > 0;
}

/** The game is won while one player, and only one, has no points: no source covers both at 0. */
export function setPoints(state: State, seat: Seat, points: number, before = state.players[seat].points): void {
  state.players[seat].points = points;
  if (state.outcome?.why === 'conceded') return;
  const othersLeft = state.players[other(seat)].points > 0;
  if (points === 0 && othersLeft) state.outcome = { winner: other(seat), why: 'points' };
  else if (points > 0 && before === 0 && !othersLeft) state.outcome = { winner: seat, why: 'points' };
  else if (state.outcome && (points === 0 || state.outcome.winner !== seat)) delete state.outcome;
}
