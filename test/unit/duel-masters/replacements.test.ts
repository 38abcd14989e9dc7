import { describe, expect, test } from 'vitest';
import { prevailing, wouldRepeat } from '../../../src/games/duel-masters/rules/replacement';
import { having, Table, triggering } from './table';

test('the turn player’s has priority, one applies, and a second is flagged', () => {
  const t = new Table();
  t.send(t.put('p2'), 'graveyard', { instead: true }).do('claim', { by: 'p1' });
  expect(prevailing(t.state, t.state.frames[0])).toBe('p1');
  expect(t.do('replace', { to: 'mana' }).verdict('replace', { to: 'hand' })).toBe('101.5');
  expect([t.do('next').count('p2', 'mana'), t.count('p2', 'graveyard')]).toEqual([1, 0]);
});

test.each([
  ['replaced', (t) => t.do('replace', { to: 'hand' }), []],
  ['not replaced', (t) => t, ['destroyed']],
])('a destruction that is %s triggers accordingly', (_, answer, next) => {
  const t = new Table();
  t.send(t.put('p1', { ...having('replaces-destruction'), ...triggering('destroyed') }), 'graveyard');
  expect(answer(t).do('next').next).toEqual(next);
});

test('in a tie the turn player is asked first', () => {
  const t = new Table();
  const face = having('replaces-destruction');
  t.attack(t.put('p1', face), t.putTapped('p2', face)).do('outcome', { outcome: 'neither' });
  expect(t.state.frames.at(-1).claims).toEqual(['p1']);
  expect(t.do('next').state.frames.at(-1).claims).toEqual(['p2']);
});

test('a Star Evolution loses only its top card', () => {
  const t = new Table();
  const id = t.enter('p1', having('replaces-leaving'), { onto: [t.put('p1', { name: 'base' })] });
  t.send(id, 'graveyard').do('replace', { to: 'top-card' }).do('next');
  expect([t.card(id).face.name, t.count('p1', 'graveyard')]).toEqual(['base', 1]);
});

test('replacing one break of two spares one shield', () => {
  const t = new Table();
  t.guided(t.put('p1', having('double-breaker'))).goTo('choose-shields');
  t.do('event', { event: 'break' }).do('replace', { to: 'stays' }).do('next').goTo();
  expect(t.count('p2', 'shields')).toBe(4);
});

test('a replaced loss ends the attack, and the game goes on', () => {
  const t = new Table().shift('p2', 'shields', 'hand', 5);
  t.attack(t.put('p1')).do('event', { event: 'loss' }).do('replace', { to: 'stays' }).do('next');
  expect([t.step, t.state.winner]).toEqual([undefined, undefined]);
});

test('only at power 0 does it matter whether staying is free', () => {
  const t = new Table();
  const card = t.put('p2', { power: 3000, ...having('replaces-destruction') });
  const repeats = () => wouldRepeat(t.state, t.state.frames.at(-1));
  t.send(card, 'graveyard');
  expect(repeats()).toBe(false);
  t.do('replace', { to: 'stays' }).do('next').mark(card, { power: -3000 });
  expect(repeats()).toBe(true);
});

describe('a creature that stays for free at power 0', () => {
  function staying(face) {
    const t = new Table();
    const card = t.put('p1', { power: 3000, ...having('replaces-destruction'), ...face });
    t.mark(card, { power: -3000 }).do('replace', { to: 'stays', free: true }).do('next');
    return { t, card };
  }

  test('can still be returned to the hand', () => {
    const { t, card } = staying();
    expect([t.state.frames, t.send(card, 'hand').count('p1', 'battle')]).toEqual([[], 0]);
  });

  test('is asked about when an effect destroys it', () => {
    const { t, card } = staying();
    expect(t.send(card, 'graveyard').do('next').count('p1', 'graveyard')).toBe(1);
  });

  test.each([
    ['evolves', (t, card) => t.enter('p1', { power: 2000 }, { onto: [card] })],
    ['flips', (t, card) => t.do('flip', { card })],
  ])('is destroyed once it %s and loses the ability (703.4c)', (_, change) => {
    const { t, card } = staying({ other: { power: 2000 } });
    change(t, card);
    expect(t.count('p1', 'battle')).toBe(0);
  });
});
