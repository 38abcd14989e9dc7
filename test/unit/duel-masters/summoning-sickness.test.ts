import { expect, test } from 'vitest';
import { having, Table } from './table';

const psychic = { home: 'hyperspatial', other: {} };
const flipped = (t, id, times = 1) => (times === 0 ? id : flipped(t.do('flip', { card: id }), id, times - 1));

test.each([
  ['a creature just put into play', '301.5', (t) => t.enter('p1')],
  ['one that entered in the opponent’s turn', 'fine', (t) => [t.do('end-turn').enter('p1'), t.do('end-turn')][0]],
  ['a Speed Attacker', 'fine', (t) => t.enter('p1', having('speed-attacker'))],
  ['one that is sometimes a Speed Attacker', 'fine', (t) => t.enter('p1', { maybe: ['speed-attacker'] })],
  ['an evolution', 'fine', (t) => t.enter('p1', {}, { onto: [t.enter('p1')] })],
  ['one that was recorded late', 'fine', (t) => t.put('p1')],
  ['a Mach Fighter', '301.5', (t) => t.enter('p1', having('mach-fighter'))],
  ['an awakened psychic', 'fine', (t) => flipped(t, t.enter('p1', psychic))],
  ['a psychic that awakened and flipped back', '301.5', (t) => flipped(t, t.enter('p1', psychic), 2)],
  ['a weapon that entered and flipped', '301.5', (t) => flipped(t, t.enter('p1', { ...psychic, kind: 'weapon' }))],
  [
    'a dragheart flipped to and fro',
    '301.5',
    (t) => flipped(t, t.enter('p1', { ...psychic, other: { kind: 'fortress' } }), 2),
  ],
  ['an older fortress that flipped', 'fine', (t) => flipped(t, t.put('p1', { ...psychic, kind: 'fortress' }))],
])('%s attacks the player: %s', (_, verdict, make) => {
  const t = new Table();
  const attacker = make(t);
  expect(t.verdict('attack', { attacker })).toBe(verdict);
});

test('a Mach Fighter attacks untapped creatures in its first turn only, also as an evolution', () => {
  const t = new Table();
  const [attacker, target] = [t.enter('p1', having('mach-fighter')), t.put('p2')];
  expect(t.verdict('attack', { attacker, target })).toBe('fine');
  expect(t.do('end-turn').do('end-turn').verdict('attack', { attacker, target })).toBe('505.2');
  t.enter('p1', having('mach-fighter'), { onto: [attacker] });
  expect(t.verdict('attack', { attacker, target })).toBe('fine');
});
