import { expect, test } from 'vitest';
import { rematchOf } from '../../../src/match/series';
import { winsIn } from '../../../src/match/wins';

const details = {
  names: { p1: 'Shobu' },
  decks: { p1: { name: 'Fire', cards: [] } },
  clock: { minutes: 40, endsAt: 100 },
};
const won = (winner, first = 'p1') => ({ first, turn: 9, winner });

test('the loser starts the rematch, with the same names, decks and round clock', () => {
  expect(rematchOf(details, won('p1'), 50)).toEqual({ first: 'p2', details: { ...details, score: { p1: 1, p2: 0 } } });
});

test('a draw scores for nobody and keeps who starts', () => {
  expect(rematchOf(details, won('draw', 'p2'), 50)).toMatchObject({
    first: 'p2',
    details: { score: { p1: 0, p2: 0 } },
  });
});

test('after a second win the next game is a new best of three, with no clock running', () => {
  const next = rematchOf({ ...details, score: { p1: 1, p2: 1 } }, won('p2'), 50).details;
  expect([next.score, next.clock]).toEqual([undefined, undefined]);
});

test('wins follow a name into either seat, and unfinished games do not count', () => {
  const games = [
    { names: { p1: 'Shobu', p2: 'Mimi' }, summary: won('p1') },
    { names: { p1: 'Mimi', p2: 'shobu' }, summary: won('p2') },
    { names: { p1: 'Mimi', p2: 'Shobu' }, summary: won('draw') },
    { names: { p1: 'Mimi', p2: 'Shobu' }, summary: won(undefined) },
  ];
  expect(winsIn(games, (game, seat) => game.names[seat])).toEqual({
    players: [
      { name: 'Shobu', won: 2, played: 3 },
      { name: 'Mimi', won: 0, played: 3 },
    ],
    first: { won: 1, played: 3 },
    second: { won: 1, played: 3 },
  });
});
