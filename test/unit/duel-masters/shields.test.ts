import { expect, test } from 'vitest';
import { effectOrder } from '../../../src/games/duel-masters/rules/order';
import { having, Table, triggering } from './table';

const TRIGGER = { seat: 'p2', cause: 'shield-trigger' };

test.each([
  [{}, 1],
  [having('double-breaker'), 2],
  [having('triple-breaker'), 3],
  [having('quattro-breaker'), 4],
  [having('world-breaker'), 5],
  [{ ...having('powered-breaker'), power: 12000 }, 3],
])('%j breaks %i', (face, n) => {
  const t = new Table();
  expect(t.attack(t.put('p1', face)).count('p2', 'shields')).toBe(5 - n);
});

test('“Break +1” joins the same break, and is remembered', () => {
  const t = new Table();
  const id = t.put('p1');
  t.attack(id).do('one-more-shield').do('note', TRIGGER).do('note', TRIGGER);
  expect(t.verdict('note', TRIGGER)).toBe('509.5a');
  expect(t.do('skip-turn').do('end-turn').attack(id).count('p2', 'shields')).toBe(1);
});

test('shield abilities are declared together, and go before the attacker’s “when it breaks”', () => {
  const t = new Table();
  t.attack(t.put('p1', { ...having('triple-breaker'), ...triggering('breaks') }));
  expect(t.do('note', TRIGGER).do('note', { seat: 'p2', cause: 'g-strike' }).next).toEqual([
    'shield-trigger',
    'g-strike',
  ]);
  expect(t.resolve('g-strike').verdict('note', TRIGGER)).toBe('509.5a');
  expect(t.resolve('shield-trigger').next).toEqual(['breaks', 'breaks', 'breaks']);
});

test('an S-Trigger creature enters, and its entry ability waits behind the turn player’s', () => {
  const t = new Table();
  t.attack(t.put('p1', triggering('breaks'))).do('note', { ...TRIGGER, face: { kind: 'creature' } });
  expect([t.count('p2', 'battle'), t.count('p2', 'hand'), t.next]).toEqual([1, 5, ['breaks']]);
  expect(t.resolve('breaks').next).toEqual(['enters']);
});

test('a G-Strike stays in hand, and stops one creature for this turn', () => {
  const t = new Table();
  const attacker = t.put('p1');
  t.attack(t.put('p1')).do('note', { seat: 'p2', cause: 'g-strike' }).do('finish', { target: attacker });
  expect([t.verdict('attack', { attacker }), t.count('p2', 'hand')]).toEqual(['101.2', 6]);
  expect(t.do('end-turn').do('end-turn').verdict('attack', { attacker })).toBe('fine');
});

test('a G-Strike stops only an opponent’s creature', () => {
  const t = new Table();
  const [own, gear] = [t.put('p2', having('not-blocker')), t.put('p1', { kind: 'gear' })];
  t.attack(t.put('p1')).do('note', { seat: 'p2', cause: 'g-strike' });
  expect([own, gear].map((target) => t.verdict('finish', { target }))).toEqual(['impossible', 'impossible']);
});

test('the attacking player has no shield ability to use for the other’s broken shield', () => {
  const t = new Table();
  t.attack(t.put('p1'));
  expect(t.verdict('note', { seat: 'p1', cause: 'g-strike' })).toBe('509.5a');
  t.allow('note', { seat: 'p1', cause: 'shield-trigger' });
  expect(t.verdict('note', { seat: 'p2', cause: 'g-strike' })).toBe('fine');
});

test.each(['strike-back', 'sabaki-z'])('%s discards the shield and plays a card from the hand', (cause) => {
  const t = new Table();
  t.attack(t.put('p1')).do('note', { seat: 'p2', cause, face: { kind: 'creature' } });
  expect(['hand', 'graveyard', 'battle'].map((zone) => t.count('p2', zone))).toEqual([4, 1, 1]);
});

test('a shield that goes to the graveyard instead offers no trigger', () => {
  const t = new Table();
  expect([t.attack(t.put('p1', having('burns-shields'))).step, t.count('p2', 'graveyard')]).toEqual([undefined, 1]);
});

test('one at a time, each shield’s trigger resolves before the next break', () => {
  const t = new Table({ oneAtATime: true });
  expect(
    t
      .attack(t.put('p1', having('double-breaker')))
      .do('note', TRIGGER)
      .count('p2', 'shields'),
  ).toBe(4);
  expect([t.do('finish').step, t.count('p2', 'shields')]).toEqual(['shield-abilities', 3]);
});

test('a stack of shield cards is one shield, which the attacker may pick, and each card may be a trigger', () => {
  const t = new Table();
  const [{ id }] = t.cards('p2', 'shields');
  t.do('stack', { card: id, from: 'deck' })
    .attack(t.put('p1'))
    .do('choose-shields', { count: 1, shields: [id] });
  const trigger = { seat: 'p2', cause: 'shield-trigger' };
  expect([t.count('p2', 'shields'), t.count('p2', 'hand')]).toEqual([4, 7]);
  expect(t.do('note', trigger).verdict('note', trigger)).toBe('fine');
});

test('a face-up shield makes the attacker choose', () => {
  const t = new Table();
  expect(t.do('turn-over', { card: t.cards('p2', 'shields')[0].id }).attack(t.put('p1')).step).toBe('choose-shields');
});

test('a Strike Back declared for one of several shields says that it must have been in hand (112.3b)', () => {
  const t = new Table();
  t.attack(t.put('p1', having('double-breaker'))).do('note', { seat: 'p2', cause: 'strike-back' });
  expect(effectOrder(t.state)).toMatchObject([{ state: 'next', rule: '112.3b' }]);
});

test('a shield trigger creature whose entry ability has a condition is asked about once', () => {
  const t = new Table();
  const face = { kind: 'creature', maybe: ['enters'] };
  expect(t.attack(t.put('p1')).do('note', { seat: 'p2', cause: 'shield-trigger', face }).next).toEqual(['enters']);
});

test('an effect breaks its shields together, even where attacks break one at a time (701.14c)', () => {
  const t = new Table({ oneAtATime: true }).do('break', { seat: 'p2', count: 2 });
  expect([t.count('p2', 'shields'), t.do('one-more-shield').count('p2', 'shields')]).toEqual([3, 2]);
});

test.each([
  ['“before the break”', {}, triggering('before-break'), (t) => t.begin('before-break'), 3],
  ['a shield trigger', { oneAtATime: true }, having('double-breaker'), (t) => t.do('note', TRIGGER), 2],
])('a shield that %s moves, without saying which, is not one about to break', (_, options, face, begin, left) => {
  const t = new Table(options);
  begin(t.attack(t.put('p1', face)))
    .shift('p2', 'shields', 'mana')
    .do('finish')
    .goTo();
  expect(t.count('p2', 'shields')).toBe(left);
});

test('a Powered Breaker below power 0 that cannot leave breaks one shield (108.1b)', () => {
  const t = new Table();
  const attacker = t.put('p1', { power: 1000, ...having('powered-breaker', 'cannot-leave') });
  expect(t.mark(attacker, { power: -9000 }).attack(attacker).count('p2', 'shields')).toBe(4);
});
