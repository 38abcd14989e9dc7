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
