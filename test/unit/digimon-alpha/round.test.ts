import { describe, expect, test } from 'vitest';
import { rules } from '../../../src/games/digimon-alpha/rules';
import { start } from '../../../src/games/digimon-alpha/rules/state';
import { play, ruling, table } from './table';

const set = (kind, seat = 'p1') => ({ type: 'set', seat, kind });
const discard = (count) => ({ type: 'discard', count });
const speed = (n) => ({ type: 'arrive', facts: { speed: n } });

describe('who goes first', () => {
  const after = (p1, p2, first = 'p1') =>
    play(table({ first, p1: { points: p1, digimon: [1] }, p2: { points: p2 } }), 'next');

  test('at 80 to 70, player 2 is first', () => expect(after(80, 70)).toMatchObject({ round: 3, first: 'p2' }));

  test.each(['p1', 'p2'])('at 70 to 70, %s stays first', (first) => expect(after(70, 70, first).first).toBe(first));

  test('it never changes within a round', () => {
    const state = play(table({ p1: { digimon: [5, 4] } }), { type: 'attack', attackers: [1] });
    expect(state).toMatchObject({ round: 2, first: 'p1', players: { p2: { points: 90 } } });
  });

  test('the winner of rock-paper-scissors sets first, and past games remember it', () => {
    const state = play(start('p1'), { type: 'first', seat: 'p2' });
    expect(state).toMatchObject({ step: 'set', seat: 'p2' });
    expect(rules.summary(state).first).toBe('p2');
  });
});

describe('preparing', () => {
  test('round 1 opens with 100 points, six cards and no discarding', () =>
    expect(start('p1')).toMatchObject({ step: 'set', players: { p2: { points: 100, hand: 6, deck: 26 } } }));

  test('a new round readies Digimon and Options', () => {
    const state = play(table({ p1: { digimon: [2, { spent: true }], options: [{ spent: true }] } }), 'next');
    expect(state.players.p1).toMatchObject({
      digimon: [{ passed: false }, { spent: false }],
      options: [{ spent: false }],
    });
  });

  test('both discard, the first player first, and then both draw up to 6', () => {
    const one = play(table({ step: 'discard', p1: { hand: 4 }, p2: { hand: 1 } }), { type: 'discard', count: 2 });
    expect(one).toMatchObject({ step: 'discard', seat: 'p2', players: { p1: { hand: 2, dark: 2 } } });
    expect(play(one, 'next')).toMatchObject({ step: 'set', players: { p1: { hand: 6 }, p2: { hand: 6, dark: 0 } } });
  });

  test('with 8 in hand, at least 2 are discarded', () => {
    const state = table({ step: 'discard', p1: { hand: 8 } });
    expect(ruling(state, { type: 'discard', count: 1 })).toBe('digimon-discard');
    expect(play(state, 'next').players.p1).toMatchObject({ hand: 6, dark: 2 });
  });

  const newRound = (p1) => play(table({ p1: { digimon: [1], ...p1 } }), 'next');

  test('discards recorded with the setting leave the same counts as discarding before the draw', () => {
    const piles = ({ players: { p1 } }) => [p1.hand, p1.deck, p1.dark];
    const asked = play(table({ step: 'discard', p1: { hand: 6, deck: 6, digimon: [1] } }), discard(6), 'next');
    const late = newRound({ hand: 6, deck: 6 });
    expect(late.step).toBe('set');
    expect(piles(play(late, discard(2), discard(4)))).toEqual(piles(asked));
  });

  test('only cards held before the draw can have been discarded, and none in round 1 or after a redraw', () => {
    const state = newRound({ hand: 2 });
    expect([2, 3].map((count) => ruling(state, discard(count)))).toEqual(['fine', 'impossible']);
    expect(ruling(start('p1'), discard(1))).toBe('impossible');
    expect(ruling(play(state, { type: 'redraw', seat: 'p1' }), discard(1))).toBe('impossible');
  });

  test.each([
    ['a hand of 7', { hand: 7 }],
    ['a Net Ocean of 5, where it could bring Lifespan', { hand: 6, deck: 5 }],
  ])('discarding is asked before the draw with %s', (_, p1) => expect(newRound(p1).step).toBe('discard'));

  test('the second player’s first card ends the first player’s setting, but not after Lifespan', () => {
    const state = play(start('p1'), set('option', 'p2'));
    expect(state).toMatchObject({ step: 'set', seat: 'p2', players: { p2: { hand: 5 } } });
    expect(ruling(state, set('option', 'p1'))).toBe('impossible');
    expect(ruling(table({ step: 'set', p2: { lifespan: true } }), set('option', 'p2'))).toBe('impossible');
  });

  test('the hand is redrawn once, and before setting', () => {
    const redraw = { type: 'redraw', seat: 'p1' };
    const state = play(start('p1'), redraw);
    expect(state.players.p1).toMatchObject({ hand: 6, deck: 26 });
    expect(ruling(state, redraw)).toBe('digimon-redraw');
    expect(ruling(play(start('p1'), set('option')), redraw)).toBe('digimon-redraw');
  });

  const refilled = (deck) =>
    play(table({ step: 'discard', p1: { hand: 3, deck, digimon: [4], options: [{}], removed: 2 } }), 'next', 'next');

  test('hand 3, Net Ocean 3: draws 3', () =>
    expect(refilled(3)).toMatchObject({ step: 'set', seat: 'p1', players: { p1: { hand: 6, deck: 0 } } }));

  test('hand 3, Net Ocean 2: Lifespan, which keeps Options and removed cards where they are', () => {
    expect(refilled(2).step).toBe('lifespan');
    const { p1 } = play(refilled(2), 'next').players;
    expect(p1).toMatchObject({ hand: 6, deck: 23, dark: 0, removed: 2, digimon: [], options: [{}] });
  });

  test('after Lifespan no card is played this round', () => {
    const state = play(refilled(2), 'next');
    expect(state).toMatchObject({ step: 'set', seat: 'p2' });
    expect(ruling(state, { type: 'put', seat: 'p1', from: 'hand', kind: 'digimon' })).toBe('digimon-lifespan');
    expect(play(state, 'next')).toMatchObject({ round: 3, step: 'set', seat: 'p1' });
  });

  test('a corrected Net Ocean that is enough calls Lifespan off', () => {
    const state = play(refilled(2), { type: 'move', seat: 'p1', from: 'dark', to: 'deck', count: 1 });
    expect(state).toMatchObject({ step: 'set', players: { p1: { hand: 6, deck: 0, digimon: [{ speed: 4 }] } } });
  });

  test('three Digimon a round, and an evolution is one of them', () => {
    const state = play(start('p1'), set('digimon'), set('digimon'), { type: 'setOn', id: 1 });
    expect(ruling(state, set('digimon'))).toBe('digimon-set');
    expect(ruling(state, { type: 'setOn', id: 2 })).toBe('digimon-set');
    expect(ruling(state, set('option'))).toBe('fine');
  });

  test('an Option needs a free slot', () =>
    expect(ruling(table({ step: 'set', p1: { options: [{}, {}, {}] } }), set('option'))).toBe('digimon-options'));

  test('a hand that was counted wrongly does not stop a card from being set', () =>
    expect(play(table({ step: 'set', p1: { hand: 0 } }), set('digimon')).players.p1.deck).toBe(31));
});

describe('costs', () => {
  const bursting = (deck) =>
    play(
      table({
        step: 'cost',
        p1: { deck, digimon: [{ speed: 3, evolving: 1 }, { fresh: true }], options: [{}, { fresh: true }] },
      }),
      { type: 'cost', seat: 'p1', total: 13 },
    );

  test('one touch settles both players’ costs when neither is over 10', () =>
    expect(play(start('p1'), set('digimon'), 'next', set('digimon', 'p2'), 'next', 'next').step).toBe('lineup'));

  test('the first speed also says that no cost was over 10, and evolutions are asked about first', () => {
    const state = table({ step: 'cost', p1: { digimon: [{ fresh: true }] }, p2: { digimon: [{ evolving: 1 }] } });
    expect(play(state, speed(5))).toMatchObject({
      step: 'lineup',
      seat: 'p1',
      players: { p2: { digimon: [{ speed: 5 }] } },
    });
    expect(play(state, 'notMet').players.p2).toMatchObject({ dark: 1, digimon: [{ evolving: 0 }] });
  });

  test('no speed is taken while a Burst is to come', () => {
    const state = play(start('p1'), set('digimon'), set('digimon', 'p2'), 'next', {
      type: 'cost',
      seat: 'p2',
      total: 11,
    });
    expect(ruling(state, speed(3))).toBe('impossible');
  });

  test('costs total 13, Net Ocean 5: 3 go to the Dark Area and the cards stay', () => {
    const [before, after] = [bursting(5), play(bursting(5), 'next')].map((state) => state.players.p1);
    expect(after).toMatchObject({ deck: 2, dark: before.dark + 3, digimon: before.digimon, options: before.options });
  });

  test('costs total 13, Net Ocean 3: it is empty, with no Lifespan now', () => {
    const state = play(bursting(3), 'next', speed(4), speed(2));
    expect(state).toMatchObject({ step: 'act', players: { p1: { deck: 0, lifespan: false, digimon: [{}, {}] } } });
  });

  test('costs total 13, Net Ocean 2: all cards just turned up go to the Dark Area', () =>
    expect(play(bursting(2), 'next').players.p1).toMatchObject({
      dark: bursting(2).players.p1.dark + 3,
      digimon: [{ speed: 3, evolving: 0 }],
      options: [{ id: 6 }],
    }));

  test('the players decide whether that also empties the Net Ocean', () => {
    expect(play(bursting(2), 'next').players.p1.deck).toBe(2);
    expect(play(bursting(2), 'emptyDeck').players.p1.deck).toBe(0);
  });

  test('one player’s Burst leaves the other’s costs to be asked', () => {
    const state = play(start('p1'), set('digimon'), 'next', set('digimon', 'p2'), 'next');
    const over = play(state, { type: 'cost', seat: 'p2', total: 11 });
    expect(over.step).toBe('cost');
    expect(play(over, 'next')).toMatchObject({ step: 'burst', seat: 'p2' });
  });
});

describe('evolving', () => {
  const evolving = table({ step: 'evolve', p1: { digimon: [4, { speed: 2, name: 'Old', hp: 100, evolving: 1 }] } });

  test('conditions met: the old card goes to the Dark Area, and the line-up follows the new speed', () => {
    const { p1 } = play(evolving, speed(5)).players;
    expect(p1.dark).toBe(1);
    expect(p1.digimon[0]).toEqual({ id: 2, speed: 5, evolving: 0, fresh: false, spent: false, passed: false });
  });

  test('a Digimon attacks in the round that it is set', () =>
    expect(
      play(start('p1'), set('digimon'), 'next', 'next', speed(3), { type: 'attack', attackers: [1] }).players.p2.points,
    ).toBe(90));

  test('conditions not met: the new card goes, and the old one stays', () =>
    expect(play(evolving, 'notMet').players.p1).toMatchObject({ dark: 1, digimon: [{}, { name: 'Old', speed: 2 }] }));

  test('a Level III set under a failed evolution is still asked its speed', () =>
    expect(play(start('p1'), set('digimon'), { type: 'setOn', id: 1 }, 'next', 'next', 'next', 'notMet').step).toBe(
      'lineup',
    ));
});

describe('winning and correcting', () => {
  const won = play(table({ p1: { digimon: [3] }, p2: { points: 10 } }), { type: 'attack', attackers: [1] });

  test('a player at 0 loses at once, and the players may play on', () => {
    expect(rules.summary(won)).toEqual({ first: 'p1', turn: 2, winner: 'p1' });
    expect(play(won, 'playOn')).toMatchObject({ round: 3, step: 'set' });
  });

  test('correcting the points takes the win back', () =>
    expect(play(won, { type: 'points', seat: 'p2', points: 10 }).outcome).toBeUndefined());

  test('conceding', () => expect(play(start('p1'), { type: 'concede', seat: 'p1' }).outcome.winner).toBe('p2'));

  const catchUp = (p1, p2) => {
    const counts = (points) => ({ points, hand: 2, dark: 5, removed: 1 });
    return { type: 'catchUp', round: 4, first: 'p2', counts: { p1: counts(p1), p2: counts(p2) } };
  };

  test('catching up lets the Net Ocean take the difference', () =>
    expect(play(start('p1'), catchUp(60, 40))).toMatchObject({
      round: 4,
      first: 'p2',
      players: { p1: { points: 60, deck: 24 } },
    }));

  test('no source covers both players at 0, so nobody is announced', () => {
    expect(play(start('p1'), catchUp(0, 0)).outcome).toBeUndefined();
    expect(play(won, { type: 'points', seat: 'p1', points: 0 }).outcome).toBeUndefined();
  });

  test.each([{ type: 'points', seat: 'p1', points: 10 }, catchUp(10, 0)])(
    'when both are at 0 and one total is corrected ($type), the other player loses',
    (correction) => expect(play(start('p1'), catchUp(0, 0), correction).outcome?.winner).toBe('p1'),
  );

  test('after playing on, a change to the winner’s points does not end the game again', () =>
    expect(play(won, 'playOn', { type: 'points', seat: 'p1', points: 90 }).outcome).toBeUndefined());
});

test('after a jump to the line-up, the speed of a new Digimon with a card set on it can be skipped', () => {
  const set = table({ step: 'set', p1: { digimon: [{ fresh: true, evolving: 1 }] } });
  expect(play(set, { type: 'goTo', step: 'lineup' }, 'next').step).toBe('act');
});

describe('the first player’s speed, while the second player sets', () => {
  const setting = (p1, p2, seat = 'p2') => table({ step: 'set', seat, p1: { digimon: p1 }, p2: { digimon: p2 } });
  const [fresh, evolving] = [{ fresh: true }, { speed: 2, evolving: 1 }];

  test.each([
    ['a new Digimon', fresh, fresh],
    ['an evolution', evolving, evolving],
  ])('for %s, does what Done and that speed do', (_, own, theirs) => {
    const state = setting([own], [theirs]);
    expect(play(state, speed(5))).toEqual(play(state, 'next', speed(5)));
  });

  test.each([
    ['the first player still sets', setting([fresh], [fresh], 'p1')],
    ['the second player has set nothing', setting([fresh], [3])],
    ['the second player’s evolution comes first', setting([fresh], [evolving])],
  ])('is not taken while %s', (_, state) => expect(ruling(state, speed(5))).toBe('impossible'));
});
