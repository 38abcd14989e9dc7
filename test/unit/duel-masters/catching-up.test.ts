// When players forget to record.
import { expect, test } from 'vitest';
import { countsOf } from '../../../src/games/duel-masters/rules/corrections';
import { costing, Table, triggering } from './table';

const catchUp = (t, p1, turn = t.state.turn, active = t.state.active) =>
  t.do('catch-up', {
    turn,
    active,
    counts: { p1: { ...countsOf(t.state.sides.p1), ...p1 }, p2: countsOf(t.state.sides.p2) },
  });

test('catching up sets every count and the turn, and triggers nothing', () => {
  const t = new Table();
  t.put('p1', triggering('ally-enters', 'shield-leaves'));
  const counts = { deck: 25, hand: 2, shields: 3, mana: 5, untapped: 2, battle: 3, graveyard: 3 };
  expect(countsOf(catchUp(t, counts, 7).state.sides.p1)).toEqual(counts);
  expect(t.state).toMatchObject({ turn: 7, step: 'charge', effects: [] });
  expect(t.verdict('attack', { attacker: t.cards('p1', 'battle')[2].id })).toBe('fine');
});

test('catching up removes undescribed creatures first, and ends markers whose turn has passed', () => {
  const t = new Table();
  const id = t.put('p1', { name: 'kept' });
  t.mark(id, { hyper: true, until: 'my-turn' }).put('p1');
  expect(catchUp(t, { battle: 1 }, 2, 'p2').card(id).markers).toHaveLength(1);
  expect(catchUp(t, {}, 4, 'p2').card(id).markers).toBeUndefined();
});

test('which mana catching up taps is only a guess', () => {
  const t = catchUp(new Table().mana(['fire'], ['water']), { untapped: 1 });
  for (const civilization of ['fire', 'water']) expect(t.verdict('play', costing(1, civilization))).toBe('fine');
});

test('charging from an empty hand works, and never costs the game', () => {
  const t = new Table({ deckSize: 11 }).shift('p1', 'hand', 'graveyard', 5).do('charge');
  expect([t.count('p1', 'mana'), t.state.winner]).toEqual([1, undefined]);
});

test('light mode has no mana warnings and no loss by empty deck, but still knows summoning sickness', () => {
  const t = new Table({ light: true, deckSize: 11 }).do('play', costing(7, 'fire'));
  expect(t.verdict('attack', { attacker: t.state.last.card })).toBe('301.5');
  expect(t.do('end-turn').do('end-turn').do('end-turn').state.winner).toBeUndefined();
});

test('whoever is said to have the first turn went first', () => {
  const t = new Table().do('set-turn-player', { seat: 'p2' });
  expect(t.state.first).toBe('p2');
  expect(t.do('end-turn').do('set-turn-player', { seat: 'p2' }).do('set-turn-player', { seat: 'p1' }).state.first).toBe(
    'p2',
  );
});
