// A warning names its rule, and a card may allow the action.
import { expect, test } from 'vitest';
import { costing, having, Table } from './table';

test.each([
  ['a second charge', '503.2', (t) => [t.do('charge'), 'charge']],
  ['a charge after playing a card', '500.2a', (t) => [t.do('play', costing(0)), 'charge']],
  ['too little mana', '112.2', (t) => [t, 'play', costing(1)]],
  ['a summon after attacking', '504.1', (t) => [t.attack(t.put('p1')), 'play', costing(0)]],
  ['a summon in the other’s turn', '504.1', (t) => [t.do('end-turn'), 'play', costing(0)]],
  ['a summoning-sick attacker', '301.5', (t) => [t, 'attack', { attacker: t.enter('p1') }]],
  ['a tapped attacker', '506.1a', (t) => [t, 'attack', { attacker: t.putTapped('p1') }]],
  ['an untapped target', '505.2', (t) => [t, 'attack', { attacker: t.put('p1'), target: t.put('p2') }]],
  ['an attacker that cannot attack', '101.2', (t) => [t, 'attack', { attacker: t.put('p1', having('cannot-attack')) }]],
  [
    '“can attack” against “cannot attack players” (qa 43292)',
    '101.2',
    (t) => [t, 'attack', { attacker: t.enter('p1', having('speed-attacker', 'cannot-attack-players')) }],
  ],
  ['ending the turn before a forced attack', '506.1b', (t) => [t.put('p1', having('must-attack')) && t, 'end-turn']],
  ['ending the turn while an effect waits', '500.2', (t) => [t.do('note', { seat: 'p2' }), 'end-turn']],
])('%s: %s', (_, rule, make) => {
  const [t, type, values] = make(new Table());
  const { state } = t;
  expect(t.verdict(type, values)).toBe(rule);
  expect(t.allow(type, { pace: 'quick', ...values }).state).not.toEqual(state);
});

test('a creature that must attack but cannot does not hold the turn', () => {
  const t = new Table();
  t.enter('p1', having('must-attack'));
  expect(t.verdict('end-turn')).toBe('fine');
});

test.each([
  ['is new and only sometimes a Speed Attacker', 'enter', { ...having('must-attack'), maybe: ['speed-attacker'] }],
  ['sometimes cannot attack', 'put', { ...having('must-attack'), maybe: ['cannot-attack'] }],
  ['may no longer be a new Mach Fighter', 'put', having('must-attack', 'cannot-attack-players', 'mach-fighter')],
])('nor does one that %s', (_, place, face) => {
  const t = new Table();
  t.put('p2');
  t[place]('p1', face);
  expect(t.verdict('end-turn')).toBe('fine');
});
