import { expect, test } from 'vitest';
import { startAttack } from '../../../src/games/duel-masters/rules/tools';
import { declaring, Table, triggering } from './table';

test('an attack has its own steps', () => {
  const t = Object.assign(new Table(), { state: startAttack({ edition: '2010' }) });
  expect(t.goTo()).toEqual([
    'declare',
    'first-tapped',
    'while-attacking',
    'attack-triggers',
    'block',
    'not-blocked',
    'choose-shields',
    'shield-broken',
    'shield-abilities',
    'after-break',
    'end',
  ]);
});

test('“when a shield is broken” comes before shield triggers', () => {
  const t = new Table({ edition: '2010' });
  expect([t.attack(t.put('p1', triggering('breaks'))).step, t.next]).toEqual(['shield-broken', ['breaks']]);
  expect(t.resolve('breaks').step).toBe('shield-abilities');
});

test.each([
  ['current', 'defender-window'],
  ['2010', 'battle-start'],
])('%s rules: “when attacked” resolves at %s', (edition, step) => {
  const t = new Table({ edition });
  expect([t.attack(t.put('p1'), t.putTapped('p2', triggering('attacked'))).step, t.next]).toEqual([step, ['attacked']]);
});

test('the defender may use Ninja Strike after the attacker’s abilities have resolved', () => {
  const t = new Table({ edition: '2010' });
  t.guided(t.put('p1', triggering('attacks'))).resolve('attacks');
  expect(t.verdict('declare', declaring('p2', 'ninja-strike'))).toBe('fine');
});
