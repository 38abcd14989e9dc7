// Mistakes that other programs have made.
import { expect, test } from 'vitest';
import { having, Table } from './table';

test('only the first player’s first draw is skipped', () => {
  const t = new Table();
  expect([t.count('p1', 'hand'), t.count('p1', 'deck')]).toEqual([5, 30]);
  expect(t.do('end-turn').count('p2', 'hand')).toBe(6);
  expect(t.do('end-turn').count('p1', 'hand')).toBe(6);
});

test.each([
  ['the draw step', (t) => t.do('end-turn')],
  ['an effect that is still resolving', (t) => t.do('note', { seat: 'p1' }).begin('other').shift('p2', 'deck', 'mana')],
  ['a seal', (t) => t.do('seal', { card: t.put('p2'), by: 1 })],
])('a deck emptied by %s loses at once', (_, empty) => {
  const t = new Table({ deckSize: 11 });
  expect(t.state.winner).toBeUndefined();
  expect(empty(t).state.winner).toEqual({ seat: 'p1', by: 'deck-out' });
});

test('a double breaker against one shield breaks it and does not win', () => {
  const t = new Table().shift('p2', 'shields', 'hand', 4);
  t.attack(t.put('p1', having('double-breaker')))
    .do('one-more-shield')
    .goTo();
  expect([t.count('p2', 'shields'), t.state.winner]).toEqual([0, undefined]);
});

test('shields are chosen only once the attack is unblocked', () => {
  const t = new Table();
  t.guided(t.put('p1')).goTo('block');
  expect(t.verdict('choose-shields', { count: 1 })).toBe('impossible');
  expect(t.do('next').step).toBe('choose-shields');
});

test('an attacker stays tapped until its owner’s next turn starts', () => {
  const t = new Table();
  const id = t.put('p1');
  expect(t.attack(id).do('end-turn').card(id).tapped).toBe(true);
  expect(t.do('end-turn').card(id).tapped).toBeUndefined();
});

test('only multicolour mana enters tapped, by charge or by effect', () => {
  const face = { civilizations: ['fire', 'nature'] };
  expect(new Table().do('charge', { face: { civilizations: ['fire'] } }).untapped()).toBe(1);
  expect(new Table().do('charge', { face }).untapped()).toBe(0);
  const t = new Table();
  t.send(t.putTapped('p1'), 'mana').send(t.put('p1', face), 'mana');
  expect(t.cards('p1', 'mana').map(({ tapped }) => tapped)).toEqual([undefined, true]);
});

test('one multicolour mana card pays one civilization', () => {
  const t = new Table().mana(['fire', 'nature'], ['water']);
  expect(t.verdict('play', { seat: 'p1', pay: 2, face: { civilizations: ['fire', 'nature'] } })).toBe('112.2a');
});

test('a shield trigger that returns to the hand is not offered again', () => {
  const t = new Table();
  t.attack(t.put('p1')).do('note', { seat: 'p2', cause: 'shield-trigger', face: { kind: 'spell' } });
  t.shift('p2', 'graveyard', 'hand').do('finish');
  expect([t.step, t.state.effects, t.count('p2', 'hand')]).toEqual([undefined, [], 6]);
});

test('under an evolution’s top card, the next keeps the tapped state and does not enter', () => {
  const t = new Table();
  const card = t.enter('p1', { name: 'top' }, { onto: [t.putTapped('p1', { name: 'base', triggers: ['enters'] })] });
  t.do('peel', { card, index: 0, to: 'hand' });
  expect([t.card(card).face.name, t.card(card).tapped, t.next]).toEqual(['base', true, []]);
});

test('losing a granted Speed Attacker brings summoning sickness back', () => {
  const t = new Table();
  const attacker = t.enter('p1');
  expect(t.mark(attacker, { keyword: 'speed-attacker' }).verdict('attack', { attacker })).toBe('fine');
  expect(t.do('unmark', { card: attacker, index: 0 }).verdict('attack', { attacker })).toBe('301.5');
});

test('a change until the end of the turn ends with it, and power 0 destroys', () => {
  const t = new Table();
  const id = t.put('p2', { power: 3000 });
  expect(t.mark(id, { power: -2000 }).power(id)).toBe(1000);
  expect(t.do('end-turn').power(id)).toBe(3000);
  expect(t.mark(id, { power: -3000 }).count('p2', 'graveyard')).toBe(1);
});

test('cards neither appear nor vanish, counting those under others', () => {
  const t = new Table();
  const card = t.enter('p1', {}, { onto: [t.enter('p1'), t.enter('p1')] });
  t.do('stack', { card, from: 'deck' }).do('seal', { card, by: 1 });
  expect(t.send(card, 'hand').count('p1', 'hand')).toBe(6);
});
