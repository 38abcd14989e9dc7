import { expect, test } from 'vitest';
import { having, Table, triggering } from './table';

const wins = having('wins-battles');

test.each([
  ['higher power wins', { power: 3000 }, { power: 2000 }, [1, 0]],
  ['a tie destroys both', { power: 2000 }, { power: 2000 }, [0, 0]],
  [
    'Power Attacker counts for the attacker only',
    { power: 1000, powerAttacker: 2000 },
    { power: 2000, powerAttacker: 9000 },
    [1, 0],
  ],
  ['infinite power beats any number', { power: 99000 }, { power: 'infinite' }, [0, 1]],
  ['two infinite powers tie', { power: 'infinite' }, { power: 'infinite' }, [0, 0]],
  ['“wins every battle” beats infinite power', wins, { power: 'infinite' }, [1, 0]],
  ['if both win every battle, both stay', wins, wins, [1, 1]],
])('%s', (_, ours, theirs, left) => {
  const t = new Table();
  t.attack(t.put('p1', ours), t.putTapped('p2', theirs)).do('next');
  expect([t.count('p1', 'battle'), t.count('p2', 'battle')]).toEqual(left);
});

test('a Slayer that loses destroys the winner, after “when it wins” and “when destroyed”', () => {
  const t = new Table();
  t.attack(
    t.put('p1', triggering('wins-battle')),
    t.putTapped('p2', { ...having('slayer'), ...triggering('destroyed') }),
  );
  expect(t.do('outcome', { outcome: 'attacker' }).next).toEqual(['wins-battle']);
  expect(t.resolve('wins-battle').next).toEqual(['destroyed']);
  expect(t.resolve('destroyed').begin('slayer').count('p1', 'battle')).toBe(0);
});

test('a battle marker ends with the battle, and an attack marker after the end-of-attack abilities', () => {
  const t = new Table();
  const id = t.put('p1', triggering('attack-end'));
  t.attack(id, t.putTapped('p2')).mark(id, { power: 1, until: 'battle' }).mark(id, { power: 2, until: 'attack' });
  expect(t.do('outcome', { outcome: 'attacker' }).card(id).markers).toMatchObject([{ until: 'attack' }]);
  expect(t.resolve('attack-end').card(id).markers).toBeUndefined();
});

test('powers below 0 count as 0, so they tie (108.1b)', () => {
  const t = new Table();
  const [ours, theirs] = [t.put('p1', { power: 2000 }), t.putTapped('p2', { power: 1000 })];
  for (const card of [ours, theirs]) t.mark(card, { keyword: 'cannot-leave' }).mark(card, { power: -5000 });
  expect(t.attack(ours, theirs).do('next').log).toContain('log.battle.neither');
});

test.each([
  ['the other creature leaves', (t, defender) => t.send(defender, 'hand')],
  ['it is replaced', (t) => t.do('event', { event: 'battle' }).do('replace', { to: 'stays' }).do('next')],
])('a battle marker ends with an effect’s battle when %s', (_, callOff) => {
  const t = new Table();
  const [attacker, defender] = [t.put('p1', { power: 1000 }), t.put('p2')];
  t.do('battle', { attacker, defender }).mark(attacker, { power: 4000, until: 'battle' });
  expect(callOff(t, defender).power(attacker)).toBe(1000);
});

test('a Slayer in a tie destroys the other creature if that one stayed', () => {
  const t = new Table();
  t.attack(t.put('p1', having('slayer')), t.putTapped('p2')).do('outcome', { outcome: 'neither', instead: true });
  t.do('next').do('replace', { to: 'stays' }).do('next');
  expect([t.count('p2', 'battle'), t.begin('slayer').count('p2', 'battle')]).toEqual([1, 0]);
});
