import { describe, expect, test } from 'vitest';
import { effectOrder } from '../../../src/games/duel-masters/rules/order';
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

describe.each([
  ['current', '505.6a', 'compare'],
  ['2010', 'fine', 'cut-short'],
])('%s rules: leaving in mid-attack (note D)', (edition, verdict, step) => {
  test(`Ninja Strike after the attacker has left by its own ability is ${verdict}`, () => {
    const t = new Table({ edition });
    const attacker = t.put('p1', triggering('attacks'));
    t.guided(attacker).begin('attacks').send(attacker, 'hand').do('finish');
    expect(t.verdict('declare', declaring('p2', 'ninja-strike'))).toBe(verdict);
  });

  test(`the first target leaves after a block, which leads to ${step}`, () => {
    const t = new Table({ edition });
    const [target, blocker] = [t.putTapped('p2'), t.put('p2')];
    t.guided(t.put('p1'), target).goTo('block');
    t.do('block', { cards: [blocker] }).send(target, 'hand');
    expect(t.goTo('end')).toContain(step);
  });
});

test('an attacker that leaves at the block gives no second chance for Ninja Strike', () => {
  const t = new Table({ edition: '2010' });
  const attacker = t.put('p1');
  t.guided(attacker).goTo('block');
  expect(t.send(attacker, 'hand').verdict('declare', declaring('p2', 'ninja-strike'))).toBe('edition-2010-attack');
});

test('a second trigger goes ahead of the turn player’s effect because the two were declared together', () => {
  const trigger = { seat: 'p2', cause: 'shield-trigger' };
  const t = new Table({ edition: '2010' }).do('note', trigger).do('note', trigger);
  t.begin('shield-trigger').do('note', { seat: 'p1' }).do('finish');
  expect(effectOrder(t.state).map(({ why }) => why)).toEqual(['shields-together', 'shields-together']);
});
