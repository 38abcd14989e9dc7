import { describe, expect, test } from 'vitest';
import { SEATS } from '../../../src/core/seats';
import { rules } from '../../../src/games/digimon-alpha/rules';
import { attackUsed, damage } from '../../../src/games/digimon-alpha/rules/attack';
import { actingOrder } from '../../../src/games/digimon-alpha/rules/order';
import { cardsOf, PILES, READINGS, start } from '../../../src/games/digimon-alpha/rules/state';
import { ATTACK, STEPS } from '../../../src/games/digimon-alpha/rules/steps';
import { OPENINGS, startWalkthrough, walkthroughRules } from '../../../src/games/digimon-alpha/rules/walkthrough';
import { messages } from '../../../src/games/digimon-alpha/text/messages';
import { playOnDamaged } from '../damaged-saves';
import { playAtRandom } from '../random-play';
import { play, table } from './table';

function commands(state, pick) {
  const seat = pick(SEATS);
  const ids = (side) => state.players[side].digimon.map((card) => card.id);
  const id = pick([99, ...SEATS.flatMap((side) => cardsOf(state.players[side]).map((card) => card.id))]);
  const some = (side) => ids(side).filter(() => pick([true, true, false]));
  const small = () => pick([0, 1, 2, 3, 5]);
  const kind = pick(['digimon', 'digimon', 'option']);
  const facts = { speed: pick([undefined, 1, 2, 3]), type: pick([undefined, 'A', 'B']), hp: pick([undefined, 300]) };
  const counts = () => ({ points: pick([0, 10, 70]), hand: small(), dark: pick([0, 12, 20]), removed: small() });
  const ordinary = [
    { type: 'next' },
    { type: 'discard', count: small() },
    { type: 'set', seat, kind },
    { type: 'set', seat: state.seat, kind: 'digimon' },
    { type: 'setOn', id },
    { type: 'cost', seat, total: pick([4, 13, 40]) },
    { type: 'emptyDeck' },
    { type: 'arrive', facts },
    { type: 'notMet' },
    { type: 'attack', attackers: some(seat) },
    { type: 'attack', attackers: [id] },
    { type: 'attack', attackers: ids(seat).slice(0, 1), target: id },
    { type: 'pass', id },
    { type: 'defend', defenders: some(seat) },
    { type: 'command', seat },
    { type: 'power', seat, power: pick([100, 300, 700]) },
    { type: 'result', winner: pick([seat, 'draw']), deleted: pick([undefined, undefined, true, false]) },
    { type: 'delete', deleted: pick([true, false]) },
    { type: 'playOn' },
  ].filter((command) => rules.check(state, command).kind !== 'impossible');
  const corrections = [
    { type: 'redraw', seat },
    { type: 'endRound' },
    { type: 'points', seat, points: pick([0, 10, 55]) },
    { type: 'move', seat, from: pick(PILES), to: pick(PILES), count: pick([1, 9, 40]) },
    { type: 'put', seat, from: pick(PILES), kind },
    { type: 'evolveNow', id },
    { type: 'leave', id, to: pick(PILES) },
    { type: 'takeBack', id },
    { type: 'turn', id, spent: pick([true, false]) },
    { type: 'describe', id, facts: { ...facts, name: pick(['', 'Mon']) } },
    { type: 'shiftLeft', id },
    { type: 'catchUp', round: pick([1, 5]), first: seat, counts: { p1: counts(), p2: counts() } },
    { type: 'goTo', step: pick(STEPS) },
    { type: 'first', seat },
    { type: 'reading', reading: pick(READINGS) },
    { type: 'concede', seat },
  ];
  return [...ordinary, pick(corrections)];
}

function conserved(state) {
  for (const { deck, hand, dark, removed, digimon, options } of Object.values(state.players)) {
    const field = digimon.length + digimon.reduce((sum, card) => sum + card.evolving, 0) + options.length;
    expect(deck + hand + dark + removed + field).toBe(32);
    expect(Math.min(deck, hand, dark, removed)).toBeGreaterThanOrEqual(0);
  }
}

test('random games keep every card, survive a reload and always reach the next round', () => {
  const seen = new Set();
  let round;
  playAtRandom({
    rules,
    words: messages,
    start: (pick) => start(pick(SEATS)),
    commands,
    moves: 200,
    games: 30,
    invariant(state) {
      conserved(state);
      if (!state.outcome) seen.add(state.attack?.step ?? state.step);
      round = state.round;
    },
    wayOut: (state) => (state.round > round + 1 ? undefined : { type: state.outcome ? 'playOn' : 'next' }),
  });
  expect([...seen].sort((a, b) => a.localeCompare(b)).join(' ')).toBe(
    'act burst commands compare cost defend delete discard evolve lifespan lineup set',
  );
}, 60_000);

test('random attacks on the stand-alone checklist survive a reload and end', () =>
  playAtRandom({
    rules: walkthroughRules,
    words: messages,
    start: () => startWalkthrough(),
    commands: ({ table }, pick) => [
      { type: 'open', seat: pick(SEATS), opening: pick(OPENINGS) },
      ...commands(table, pick),
    ],
    games: 15,
    moves: 60,
    invariant: ({ table }) => conserved(table),
    wayOut: ({ table }) => table.attack && { type: 'next' },
  }));

test(
  'a damaged save is refused, or can be shown and played into later rounds',
  () =>
    playOnDamaged({
      rules,
      start: (pick) => pick([start('p2'), table({ p1: { digimon: [3, 3, 1] }, p2: { digimon: [4, 3, 3] } })]),
      commands,
      show(state) {
        conserved(state);
        actingOrder(state);
        if (state.attack) for (const seat of SEATS) attackUsed(state, seat);
        if (state.attack?.step === 'delete') damage(state);
      },
      wayOut: (state, from) => (state.round > from.round + 1 ? undefined : { type: state.outcome ? 'playOn' : 'next' }),
      parts: ({ attack, players }) => [attack, players.p1.digimon],
      strings: [...STEPS, ...ATTACK.map(({ id }) => id)],
    }),
  60_000,
);

describe('a stored game is refused', () => {
  const good = play(table({ p1: { digimon: [3] }, p2: { digimon: [3] } }), { type: 'attack', attackers: [1] });

  test.each([
    ['with an attacker that is not on the field', (state) => (state.attack.groups.p1 = [7])],
    ['with the other player’s Digimon attacking', (state) => (state.attack.groups.p1 = [11])],
    ['with a battle against nobody', (state) => (state.attack.step = 'commands')],
    ['with two cards of one id', (state) => (state.players.p2.digimon[0].id = 1)],
    ['with an id that would be given out again', (state) => (state.nextId = 11)],
    ['with a 33rd card', (state) => state.players.p1.hand++],
    ['with an unknown step', (state) => (state.step = 'tea')],
    ['at a step that asks nothing', (state) => Object.assign(state, { attack: undefined, step: 'refill' })],
  ])('%s', (_, spoil) => {
    const state = structuredClone(good);
    expect(rules.read(state)).toEqual(good);
    spoil(state);
    expect(rules.read(state)).toBeUndefined();
  });
});
