import type { Seat } from '../core/seats';
import type { Message, Value, Words } from '../core/text';
import type { Names } from '../storage/records';
import { fill } from '../ui/language';
import { t, words as common } from './words';

export const playerName = (names: Names, seat: Seat): string => names[seat] || t('player', { n: seat.slice(1) });

/** Puts a stored message into the reader's language. A key from another release is shown as it is. */
export function say(words: Words, names: Names, { key, values = {} }: Message): string {
  const text = [words, common as Words].find((known) => Object.hasOwn(known, key))?.[key];
  const show = (value: Value): string | number =>
    typeof value !== 'object' ? value : 'seat' in value ? playerName(names, value.seat) : say(words, names, value);
  return text
    ? fill(text, Object.fromEntries(Object.entries(values).map(([name, value]) => [name, show(value)])))
    : key;
}
