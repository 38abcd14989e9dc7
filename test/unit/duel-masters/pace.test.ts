import { expect, test } from 'vitest';
import { checklist } from '../../../src/games/duel-masters/rules/checklist';
import { STAND_INS, startAttack } from '../../../src/games/duel-masters/rules/tools';
import { Table, triggering } from './table';

test('a plain turn at quick pace is charge, play, attack, end turn', () => {
  const t = new Table();
  const attacker = t.put('p1');
  t.do('charge').do('play', { seat: 'p1', face: {}, pay: 1 }).attack(attacker);
  expect(t.step).toBe('shield-abilities');
  expect(t.do('end-turn').state).toMatchObject({ active: 'p2', step: 'charge', frames: [] });
  expect([t.count('p2', 'shields'), t.count('p2', 'hand')]).toEqual([4, 7]);
});

test('the next attack answers “shield trigger?”, unless an ability waits at the end of the attack', () => {
  const t = new Table();
  const [first, second] = [t.put('p1'), t.put('p1')];
  expect(t.attack(first).attack(second).count('p2', 'shields')).toBe(3);
  t.do('next').attack(t.put('p1', triggering('attack-end')));
  expect(t.verdict('end-turn')).toBe('500.2');
  expect(t.do('next').next).toEqual(['attack-end']);
});

test('quick pace asks about a possible blocker until told that there is none', () => {
  const t = new Table();
  t.put('p2');
  expect(t.attack(t.put('p1')).step).toBe('block');
  expect(t.do('no-blockers').attack(t.put('p1')).step).toBe('shield-abilities');
});

test('quick pace stops once before a winning attack', () => {
  const t = new Table().shift('p2', 'shields', 'hand', 5);
  expect([t.attack(t.put('p1')).step, t.state.winner]).toEqual(['direct-attack', undefined]);
  expect(t.do('next').state.winner).toEqual({ seat: 'p1', by: 'direct-attack' });
});

test('quick pace stops in the window of an ability that a deck holds, when it could be used', () => {
  const t = new Table().do('deck', { seat: 'p2', declares: ['revolution-0'] });
  expect(t.attack(t.put('p1')).goTo()).toEqual(['shield-abilities']);
  expect(t.shift('p2', 'shields', 'hand', 4).attack(t.put('p1')).step).toBe('defender-window');
});

test('guided pace stops at every step, and the checklist says who answers by which rule', () => {
  const t = new Table();
  t.guided(t.put('p1')).do('next');
  expect(checklist(t.state).map(({ status, who, rule }) => `${status} ${who} ${rule}`)).toEqual([
    'done p1 506.1',
    'done p1 506.3b',
    'current p2 506.3d',
    'coming p2 507.1',
    'coming p1 509.2',
    'coming p2 509.5a',
    'coming p1 510.1',
  ]);
  expect(t.goTo()).toEqual(['defender-window', 'block', 'choose-shields', 'shield-abilities', 'end']);
});

test('the walkthrough asks for the target, and walks a battle step by step', () => {
  const t = Object.assign(new Table(), { state: startAttack() });
  expect(t.do('aim', { target: STAND_INS.target }).goTo('compare')).toEqual([
    'attacker-window',
    'defender-window',
    'block',
    'not-blocked',
    'battle-start',
  ]);
  expect(t.do('outcome', { outcome: 'attacker' }).goTo()).toEqual(['battle-result', 'after-battle', 'end']);
});
