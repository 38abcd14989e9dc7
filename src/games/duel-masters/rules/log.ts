import type { Seat } from '../../../core/seats';
import { type Message, message, type Value, type Values } from '../../../core/text';
import type { Face } from './face';
import type { Effect, Game, Zone } from './state';

export const tell = (game: Game, key: string, values?: Values): void =>
  void game.log.push(message(`log.${key}`, values));

export const who = (seat: Seat): Value => ({ seat });

export const zoneName = (zone: Zone): Message => message(`zone.${zone}`);

export function cardName(face: Face, unknown = 'creature'): Value {
  const kind = message(`kind.${face.kind ?? unknown}`);
  return face.name || (face.cost === undefined ? kind : message('card.costing', { kind, n: face.cost }));
}

export function effectName({ seat, cause, face }: Effect): Message {
  const values = { who: who(seat), cause: message(`cause.${cause}`) };
  const said = face?.name || face?.cost !== undefined || (face?.kind && cause !== 'spell');
  return said ? message('effect.of', { ...values, card: cardName(face!) }) : message('effect.plain', values);
}
