import { type Seat, SEATS } from '../../../core/seats';
import { type Message, message } from '../../../core/text';
import type { Printed, Scope } from './commands';
import type { AttackType, Change, Character, Pile, Player, Stat, State } from './state';

export const characters = (state: State): Character[] => SEATS.flatMap((seat) => state.players[seat].field);

export const find = (state: State, id: number | undefined): Character | undefined =>
  characters(state).find((character) => character.id === id);

export const ownerOf = (state: State, id: number): Seat =>
  SEATS.find((seat) => state.players[seat].field.some((character) => character.id === id))!;

export const within = (state: State, scope: Scope): Character[] =>
  'id' in scope
    ? characters(state).filter(({ id }) => id === scope.id)
    : scope.seats.flatMap((seat) => state.players[seat].field).filter(({ type }) => type === (scope.type ?? type));

export const changeIn = (character: Character, stat: Stat): number =>
  character.changes.reduce((sum, { of, by }) => sum + (of === stat ? by : 0), 0);

/** The printed value with every change, or undefined while nobody has said it. */
export function valueOf(character: Character, stat: Stat): number | undefined {
  const printed = character[stat];
  return printed === undefined ? undefined : Math.max(0, printed + changeIn(character, stat));
}

export const mayAttack = (character: Character): boolean => character.attacks < (character.twice ? 2 : 1);

export const called = ({ name, type, id }: Character): Message | string => name || message(`unnamed.${type}`, { id });

export const signed = (by: number): string => (by < 0 ? `−${-by}` : `+${by}`);

export function enter(state: State, seat: Seat, type: AttackType, printed?: Printed): Character {
  const id = ++state.summoned;
  const character = { id, type, changes: [], immune: [], switched: false, attacks: 0, twice: false, ...printed };
  state.players[seat].field.push(character);
  return character;
}

/** A card that really moved is never refused: if its pile is tracked as empty, it left the deck unrecorded. */
export function takeCard(player: Player, from: Pile): void {
  if (player[from] > 0) player[from]--;
  else if (player.deck > 0) player.deck--;
}

export function expire(state: State, until: Change['until']): void {
  for (const character of characters(state))
    character.changes = character.changes.filter((change) => change.until !== until);
}

/** All of a player's cards that are not in the deck. */
export function cardsOutside({ players, chain }: State, seat: Seat): number {
  const { hand, abyss, erased, field } = players[seat];
  const played = chain.filter((link) => link.seat === seat && link.source !== 'ability');
  return hand + abyss + erased + field.length + played.length;
}
