import { expect, test } from 'vitest';
import { having, Table, triggering } from './table';

test.each([
  ['a tapped Blocker', '507.1a', {}, (t) => t.putTapped('p2', having('blocker'))],
  ['a Blocker against “cannot be blocked”', '507.1a', having('unblockable'), (t) => t.put('p2', having('blocker'))],
  ['a Guardman for the player', '507.1a', {}, (t) => t.put('p2', having('guardman'))],
  ['a creature that cannot block', '101.2', {}, (t) => t.put('p2', having('blocker', 'cannot-block'))],
  ['a creature whose text has no Blocker', '507.1', {}, (t) => t.put('p2', { read: true })],
  ['a Blocker that has just entered', 'fine', {}, (t) => t.enter('p2', having('blocker'))],
])('%s: %s', (_, verdict, face, make) => {
  const t = new Table();
  const cards = [make(t)];
  t.guided(t.put('p1', face)).goTo('block');
  expect(t.verdict('block', { cards })).toBe(verdict);
});

test('of several blockers all tap, and only the last battles and triggers', () => {
  const t = new Table();
  const cards = [t.put('p2', triggering('blocks')), t.put('p2', triggering('blocks'))];
  expect(t.attack(t.put('p1')).do('block', { cards }).next).toEqual(['blocks']);
  expect(t.resolve('blocks').state.frames.at(-1).defender).toBe(cards[1]);
  expect(cards.map((id) => t.card(id).tapped)).toEqual([true, true]);
});

test('a Guardman takes the attack without blocking it', () => {
  const t = new Table();
  const guard = t.put('p2', having('guardman'));
  t.attack(t.put('p1', { ...having('unblockable'), ...triggering('blocked', 'not-blocked') }), t.putTapped('p2'));
  expect(t.do('block', { cards: [guard] }).next).toEqual(['not-blocked']);
  expect(t.resolve('not-blocked').state.frames.at(-1).defender).toBe(guard);
});

test('a creature that must block is not passed over', () => {
  const t = new Table();
  t.put('p2', having('blocker', 'must-block'));
  expect(t.attack(t.put('p1')).verdict('next')).toBe('507.1b');
});

test.each([
  ['“cannot be blocked”', having('unblockable'), having('blocker', 'guardman')],
  ['“cannot block”', {}, having('blocker', 'guardman', 'cannot-block')],
])('a Blocker with Guardman still guards under %s', (_, attacker, guard) => {
  const t = new Table();
  const cards = [t.put('p2', guard)];
  expect(t.attack(t.put('p1', attacker), t.putTapped('p2')).do('block', { cards }).log).toContain('log.guarded');
});

test('a Guardman that is sometimes a Blocker blocks an attack on the player', () => {
  const t = new Table();
  const cards = [t.put('p2', { ...having('guardman'), maybe: ['blocker'] })];
  expect(t.attack(t.put('p1')).do('block', { cards }).log).toContain('log.blocked');
});

test.each([
  ['nobody has said that it is a Blocker', {}, having('must-block')],
  ['it is only a Guardman', {}, { ...having('must-block', 'guardman'), read: true }],
  ['it can only guard this attack', having('unblockable'), having('must-block', 'blocker', 'guardman')],
  ['it is only sometimes a Blocker', {}, { ...having('must-block'), maybe: ['blocker'] }],
  ['the attacker is sometimes unblockable', { maybe: ['unblockable'] }, having('must-block', 'blocker')],
])('“must block” gives no warning when %s', (_, attacker, defender) => {
  const t = new Table();
  t.put('p2', defender);
  t.attack(t.put('p1', attacker), t.putTapped('p2'));
  expect([t.step, t.verdict('next')]).toEqual(['block', 'fine']);
});
