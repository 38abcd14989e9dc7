import { expect, test } from 'vitest';
import { SEATS } from '../../../src/core/seats';
import { rules } from '../../../src/games/mind-duel/rules';
import { missingValue } from '../../../src/games/mind-duel/rules/battle';
import { inOrder } from '../../../src/games/mind-duel/rules/chain';
import { REMOVALS } from '../../../src/games/mind-duel/rules/commands';
import { decision } from '../../../src/games/mind-duel/rules/defeat';
import { cardsOutside, characters } from '../../../src/games/mind-duel/rules/field';
import { loneBattle } from '../../../src/games/mind-duel/rules/lone-battle';
import { overrulings } from '../../../src/games/mind-duel/rules/overrule';
import { ATTACK_TYPES, DURATIONS, LIVES, READINGS, SOURCES, STATS } from '../../../src/games/mind-duel/rules/state';
import { BATTLE_STEPS, PHASES } from '../../../src/games/mind-duel/rules/steps';
import { start } from '../../../src/games/mind-duel/rules/turn';
import { messages } from '../../../src/games/mind-duel/text/messages';
import { playOnDamaged } from '../damaged-saves';
import { playAtRandom } from '../random-play';

function wayOut(state) {
  if (state.chain.length > 0) return { type: 'resolved' };
  const missing = missingValue(state);
  if (missing) return { type: 'describe', id: missing.character.id, facts: { [missing.stat]: 5 } };
  return state.battle && { type: 'next', quick: false };
}

function commands(state, pick) {
  const seat = pick(SEATS);
  const flip = () => pick([true, false]);
  const anyone = () => pick([...characters(state).map(({ id }) => id), 99]);
  const scope = pick([{ id: anyone() }, { seats: [seat], type: pick([undefined, ...ATTACK_TYPES]) }]);
  const printed = pick([undefined, { attack: pick([500, 900]), mind: pick([2, 5]) }]);
  const summon = { do: 'summon', seat, attackType: pick(ATTACK_TYPES), from: pick(['hand', 'deck']), printed };
  const effects = [
    summon,
    { do: 'change', scope, change: { of: pick(STATS), by: pick([-1000, 0, 3, 400]), until: pick(DURATIONS) } },
    { do: 'remove', scope, how: pick(REMOVALS) },
    { do: pick(['switch', 'twice']), scope },
    { do: 'damage', seat, n: 700 },
    { do: 'life', seat, life: pick(LIVES), by: pick([-900, -4, 300]) },
    { do: 'barrier', seat, turns: 3 },
    { do: 'move', seat, from: pick(['hand', 'deck', 'abyss']), to: pick(['hand', 'deck', 'abyss', 'erased']) },
    { do: pick(['draw', 'lose']), seat },
    { do: 'negate' },
  ];
  const attack = { type: 'attack', attacker: anyone(), target: pick([undefined, anyone(), anyone()]), quick: flip() };
  const damage = { seat, to: pick(LIVES), n: 3 };
  return [
    { type: 'effect', effect: summon },
    { type: 'effect', effect: pick(effects) },
    { type: 'effect', effect: pick(effects), linked: true },
    { type: 'activate', seat, source: pick(SOURCES) },
    attack,
    attack,
    wayOut(state) ?? attack,
    { type: 'next', quick: flip(), endTurn: flip() },
    { type: 'boost', id: anyone(), by: 500 },
    ...(state.battle
      ? overrulings(state, state.battle)
          .map(({ outcome }) => ({ type: 'rule', outcome, settle: true }))
          .slice(-1)
      : []),
    { type: 'endTurn' },
    pick([
      { type: 'start', id: pick([1, 2, 3]) },
      { type: 'step', step: pick(BATTLE_STEPS).id },
      { type: 'rule', outcome: { destroyed: SEATS.filter(flip), damage }, settle: flip() },
      { type: 'callOff' },
      { type: 'describe', id: anyone(), facts: { immune: [pick(['battle', 'effect'])] } },
      { type: 'phase', phase: pick(PHASES).id },
      { type: 'catchUp', counts: { [seat]: { life: 1500 } }, turn: pick([1, 5]), active: seat },
      { type: pick(['first', 'concede']), seat },
      { type: 'reading', reading: pick(READINGS), on: flip() },
      { type: 'playOn' },
    ]),
  ];
}

const cardsOf = (state, seat) => state.players[seat].deck + cardsOutside(state, seat);

const random = { rules, words: messages, commands, wayOut };

test('random games keep all 35 cards of each player, survive a reload at every move, and never stick', () => {
  const invariant = (state) => expect(SEATS.map((seat) => cardsOf(state, seat))).toEqual([35, 35]);
  playAtRandom({ ...random, start: (pick) => start(pick(SEATS)), invariant, games: 60, moves: 150 });
});

test('so does the stand-alone battle, where each player has a character besides', () => {
  const invariant = (state) => expect(SEATS.map((seat) => cardsOf(state, seat))).toEqual([36, 36]);
  playAtRandom({ ...random, start: () => loneBattle(), invariant, moves: 30 });
});

test(
  'a damaged save is refused, or can be shown and played on',
  () =>
    playOnDamaged({
      ...random,
      start: (pick) => pick([start('p2'), loneBattle()]),
      show(state) {
        decision(state);
        expect(inOrder(state)).toHaveLength(state.chain.length);
        if (state.battle) overrulings(state, state.battle);
      },
      parts: ({ battle, chain, players }) => [battle, chain, players.p1.field],
      strings: [...SOURCES, ...[...BATTLE_STEPS, ...PHASES].map(({ id }) => id)],
    }),
  60_000,
);
