import { expect, test } from 'vitest';
import { having, Table, triggering } from './table';

test('end-of-turn abilities resolve turn player first, and hold the turn', () => {
  const t = new Table();
  t.put('p2', triggering('enemy-turn-end'));
  t.put('p1', triggering('turn-end'));
  expect(t.do('end-turn').next).toEqual(['turn-end']);
  expect([t.resolve('turn-end').next, t.state.active]).toEqual([['enemy-turn-end'], 'p1']);
  expect(t.resolve('enemy-turn-end').state).toMatchObject({ active: 'p2', step: 'charge', turn: 2 });
});

test.each([
  ['current', undefined],
  ['2010', true],
])('%s rules: a start-of-turn ability comes before the draw, with creatures still tapped: %s', (edition, tapped) => {
  const t = new Table({ edition });
  const id = t.putTapped('p2', triggering('turn-start'));
  expect([t.do('end-turn').next, t.card(id).tapped, t.count('p2', 'hand')]).toEqual([['turn-start'], tapped, 5]);
  expect([t.resolve('turn-start').card(id).tapped, t.count('p2', 'hand')]).toEqual([undefined, 6]);
});

test('Silent Skill leaves its creature tapped, and resolves after the others untap', () => {
  const t = new Table();
  const [silent, plain] = [t.putTapped('p2', having('silent-skill')), t.putTapped('p2')];
  t.do('end-turn').do('silent-skill', { card: silent });
  expect([t.card(silent).tapped, t.card(plain).tapped, t.next]).toEqual([true, undefined, ['silent-skill']]);
});

test('extra turns come next, the turn player’s first, and then play goes on as before', () => {
  const t = new Table().do('extra-turn', { seat: 'p2' }).do('extra-turn', { seat: 'p1' });
  expect([1, 2, 3, 4].map(() => t.do('end-turn').state.active)).toEqual(['p1', 'p2', 'p2', 'p1']);
});

test('skipping the rest of the turn drops waiting effects and ends this turn’s markers', () => {
  const t = new Table();
  const id = t.put('p1', triggering('attacks'));
  t.mark(id, { power: 1000 }).attack(id).do('skip-turn');
  expect([t.state.active, t.state.effects, t.card(id).markers]).toEqual(['p2', [], undefined]);
});

test.each([
  ['turn', 1],
  ['my-turn', 2],
  ['untap', 2],
])('a marker until “%s” is gone after %i ends of turn', (until, turns) => {
  const t = new Table();
  const id = t.put('p1');
  t.mark(id, { keyword: 'blocker', until }).mark(id, { keyword: 'slayer', until: 'game' });
  const left = [1, 2].map(() => t.do('end-turn').card(id).markers.length);
  expect(left.indexOf(1) + 1).toBe(turns);
  expect(t.card(id).markers).toMatchObject([{ keyword: 'slayer' }]);
});

test('“does not untap” misses one untap only', () => {
  const t = new Table();
  const id = t.putTapped('p2');
  expect(t.mark(id, { keyword: 'no-untap', until: 'untap' }).do('end-turn').card(id).tapped).toBe(true);
  expect(t.do('end-turn').do('end-turn').card(id).tapped).toBeUndefined();
});

test('a player can concede, and players can go on after an empty deck', () => {
  expect(new Table().do('win', { seat: 'p2', by: 'concession' }).state.winner.seat).toBe('p2');
  const t = new Table({ deckSize: 11 }).do('end-turn').do('play-on');
  expect([t.do('charge').state.winner, t.state.active]).toEqual([undefined, 'p2']);
});

test('an extra turn gained during an extra turn goes before those still owed (500.5)', () => {
  const t = new Table().do('extra-turn', { seat: 'p1' }).do('extra-turn', { seat: 'p1' });
  t.do('end-turn').do('extra-turn', { seat: 'p2' });
  expect([1, 2, 3, 4].map(() => t.do('end-turn').state.active)).toEqual(['p2', 'p1', 'p2', 'p1']);
});

test('two decks that one effect empties name no winner, though they are recorded one after the other', () => {
  const t = new Table({ deckSize: 11 }).shift('p1', 'deck', 'graveyard').do('play-on');
  expect(t.shift('p2', 'deck', 'graveyard').state.winner).toBeUndefined();
});
