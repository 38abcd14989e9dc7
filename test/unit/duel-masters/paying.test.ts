import { expect, test } from 'vitest';
import { countsOf } from '../../../src/games/duel-masters/rules/corrections';
import { costing, Table } from './table';

test('mana is tapped by itself, one card for each civilization', () => {
  const t = new Table().mana(['water'], ['fire', 'nature'], ['fire']).do('play', costing(2, 'fire', 'nature'));
  expect(t.cards('p1', 'mana').map(({ tapped }) => tapped)).toEqual([undefined, true, true]);
});

test('a discount never removes a civilization (112.2b)', () => {
  const t = new Table().mana(['fire'], ['water'], ['light'], ['light'], ['light']).do('play', costing(2));
  expect(t.do('play', costing(1, 'fire', 'water', 'light')).untapped()).toBe(0);
  expect(new Table().mana(undefined, undefined).verdict('play', costing(1, 'fire', 'water', 'light'))).toBe('112.2');
});

test('mana that nobody has described pays for anything', () => {
  expect(new Table().mana(undefined, undefined).verdict('play', costing(2, 'fire', 'water'))).toBe('fine');
});

test('the app takes back its guess when a later card needs that mana', () => {
  const t = new Table().mana(['fire'], ['water'], ['water']).do('play', costing(2));
  expect(t.cards('p1', 'mana')[0].tapped).toBe(true);
  expect(t.do('play', costing(1, 'fire')).untapped()).toBe(0);
});

test('but the only fire card does not pay for two fire cards', () => {
  expect(new Table().mana(['fire'], ['water']).do('play', costing(1, 'fire')).verdict('play', costing(1, 'fire'))).toBe(
    '112.2a',
  );
});

test('a guess causes no warning after a tapped card has left, or has turned out to be another colour', () => {
  const t = new Table().mana(['fire'], ['water'], ['water']).do('play', costing(2));
  t.do('move', { seat: 'p1', from: 'mana', to: 'hand', cards: [t.cards('p1', 'mana')[1].id] });
  expect(t.verdict('play', costing(1, 'fire'))).toBe('fine');

  const u = new Table().mana(undefined, ['water']).do('play', costing(1, 'fire'));
  u.do('describe', { card: u.cards('p1', 'mana')[0].id, face: { civilizations: ['light'] } });
  expect(u.verdict('play', costing(1, 'water'))).toBe('fine');
});

test('players can change which mana is tapped, and that stands', () => {
  const t = new Table().mana(['fire'], ['water']).do('play', costing(1));
  t.do('tap', { cards: t.cards('p1', 'mana').map(({ id }) => id) });
  expect([t.verdict('play', costing(1, 'fire')), t.verdict('play', costing(1, 'water'))]).toEqual(['fine', '112.2a']);
});

test('saying that the card just charged is multicolour taps it', () => {
  const t = new Table().do('charge');
  expect(t.do('describe', { card: t.state.last.card, face: { multicolour: true } }).untapped()).toBe(0);
});

test('a spell goes to the graveyard, and a Charger to mana', () => {
  const t = new Table();
  t.enter('p1', { kind: 'spell' });
  t.enter('p1', { kind: 'spell', abilities: ['charger'] });
  expect(countsOf(t.state.sides.p1)).toMatchObject({ hand: 3, graveyard: 1, mana: 1, battle: 0 });
});

test('a card played from the mana zone helps to pay for itself (601.1c)', () => {
  const t = new Table().mana(['fire'], ['fire'], ['water']);
  t.do('play', { ...costing(2), from: 'mana', card: t.cards('p1', 'mana')[2].id });
  expect(t.verdict('play', costing(1, 'fire'))).toBe('fine');
});

test.each([
  ['played', (t) => t.do('play', { ...costing(1), from: 'mana' })],
  ['returned to the hand', (t) => t.shift('p1', 'mana', 'hand')],
  ['put under a creature', (t) => t.do('stack', { card: t.put('p1'), from: 'mana' })],
])('mana that is %s without saying which is a tapped card', (how, take) => {
  const t = new Table().mana(undefined, undefined, undefined, undefined).do('play', costing(2));
  expect(take(t).untapped()).toBe(how === 'played' ? 1 : 2);
});
