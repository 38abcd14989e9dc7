import { describe, expect, test } from 'vitest';
import { having, Table, triggering } from './table';

test('an evolution is tapped if any base was, and bears the effects on all of them', () => {
  const t = new Table();
  const onto = [t.put('p1'), t.putTapped('p1')];
  for (const base of onto) t.mark(base, { power: -2000 });
  const id = t.enter('p1', { power: 9000 }, { onto });
  expect([t.card(id).tapped, t.power(id), t.count('p1', 'battle')]).toEqual([true, 5000, 1]);
});

test('a card put underneath comes from the zone that was named', () => {
  const t = new Table().mana(undefined);
  t.do('stack', { card: t.put('p1'), from: 'mana' });
  expect([t.count('p1', 'mana'), t.count('p1', 'deck')]).toEqual([0, 29]);
});

test('a spell cannot stay when the top card leaves', () => {
  const t = new Table();
  const card = t.put('p1');
  t.do('describe', { card, face: { kind: 'spell' } }).enter('p1', {}, { onto: [card] });
  t.do('peel', { card, index: 0, to: 'hand' });
  expect([t.count('p1', 'battle'), t.count('p1', 'graveyard')]).toEqual([0, 1]);
});

test('a NEO creature that loses its base in the turn that it evolved is summoning sick (802.3)', () => {
  const t = new Table();
  const [neo, evolution] = [{ read: true }, { read: true, evolution: true }].map((face) =>
    t.enter('p1', face, { onto: [t.put('p1')] }),
  );
  expect(t.verdict('attack', { attacker: neo })).toBe('fine');
  for (const card of [neo, evolution]) t.do('peel', { card, index: 1, to: 'graveyard' });
  expect([neo, evolution].map((attacker) => t.verdict('attack', { attacker }))).toEqual(['301.5', 'fine']);
});

test('a NEO creature that returns to the hand is no evolution when it is summoned again (802.2)', () => {
  const t = new Table();
  const face = { name: 'Neo', read: true };
  t.send(t.enter('p1', face, { onto: [t.put('p1')] }), 'hand');
  expect(t.verdict('attack', { attacker: t.enter('p1', face) })).toBe('301.5');
});

test('the base under a top card that leaves has been there all along (801.4c)', () => {
  const t = new Table();
  const attacker = t.enter('p1', having('mach-fighter'));
  const target = t.put('p2');
  t.do('end-turn')
    .do('end-turn')
    .enter('p1', {}, { onto: [attacker] });
  t.do('peel', { card: attacker, index: 0, to: 'hand' });
  expect([t.verdict('attack', { attacker }), t.verdict('attack', { attacker, target })]).toEqual(['fine', '505.2']);
});

describe('an effect that moves only the top card (qa 42391)', () => {
  function pile(face) {
    const t = new Table();
    return { t, card: t.enter('p2', face, { onto: [t.put('p2', { name: 'Base' })] }) };
  }

  test('asks about “instead of leaving”, and without a replacement only that card goes', () => {
    const { t, card } = pile(having('replaces-leaving'));
    t.do('peel', { card, index: 0, to: 'mana' });
    expect(t.count('p2', 'mana')).toBe(0);
    t.do('next');
    expect([t.count('p2', 'mana'), t.card(card).face.name]).toEqual([1, 'Base']);
  });

  test('does not move a creature that cannot leave, though it takes a card from under it', () => {
    const { t, card } = pile(having('cannot-leave'));
    expect(t.do('peel', { card, index: 0, to: 'mana' }).count('p2', 'mana')).toBe(0);
    expect(t.do('peel', { card, index: 1, to: 'mana' }).count('p2', 'mana')).toBe(1);
  });

  test('triggers nothing as a correction, and may arrive tapped', () => {
    const { t, card } = pile({ ...having('cannot-leave'), ...triggering('leaves') });
    t.do('peel', { card, index: 0, to: 'mana', correction: true, tapped: true });
    expect([t.next, t.count('p2', 'mana'), t.untapped('p2')]).toEqual([[], 1, 0]);
  });
});

test.each(['aura', 'weapon'])('an uncovered %s cannot stay alone, so the card below it does (801.4b)', (kind) => {
  const t = new Table();
  const card = t.enter('p1', {}, { onto: [t.put('p1', { name: 'Base' })] });
  t.do('describe', { card, face: { kind } }).enter('p1', {}, { onto: [card] });
  expect(t.do('peel', { card, index: 0, to: 'hand' }).card(card).face.name).toBe('Base');
});

test('a base does not see the card that covered it being destroyed (603.5c)', () => {
  const t = new Table();
  const card = t.enter('p1', {}, { onto: [t.put('p1', triggering('other-destroyed'))] });
  expect(t.do('peel', { card, index: 0, to: 'graveyard' }).next).toEqual([]);
});

test('evolving from several cards loses no seal of theirs', () => {
  const t = new Table();
  const onto = [t.put('p1'), t.put('p1', { kind: 'tamaseed' })];
  t.do('seal', { card: onto[1], by: 1 });
  expect(t.card(t.enter('p1', {}, { onto })).seals).toBe(1);
});
