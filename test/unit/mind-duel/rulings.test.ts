import { describe, expect, test } from 'vitest';
import { rules } from '../../../src/games/mind-duel/rules';
import { judge, missingValue, soleAttacker } from '../../../src/games/mind-duel/rules/battle';
import { inOrder } from '../../../src/games/mind-duel/rules/chain';
import { decision } from '../../../src/games/mind-duel/rules/defeat';
import { find, valueOf } from '../../../src/games/mind-duel/rules/field';
import { overrulings } from '../../../src/games/mind-duel/rules/overrule';
import { start } from '../../../src/games/mind-duel/rules/turn';

/** Plays commands that must all be within the rules. */
const play = (state, ...commands) =>
  commands.flat().reduce((now, command) => {
    expect(rules.check(now, command), JSON.stringify(command)).toEqual({ kind: 'fine' });
    return rules.apply(now, command).state;
  }, state);

const effect = (does) => ({ type: 'effect', effect: does });
const activate = (seat, source) => ({ type: 'activate', seat, source });
const linked = (does) => ({ ...effect(does), linked: true });
const card = (seat, source, does) => [activate(seat, source), linked(does)];
const boost = (scope, by, until = 'turn') => ({ do: 'change', scope, change: { of: 'attack', by, until } });
const remove = (scope, how) => effect({ do: 'remove', scope, how });
const attack = (attacker, target) => ({ type: 'attack', attacker, target, quick: true });
const counts = (p1, p2) => ({ type: 'catchUp', counts: { p1, p2 } });
const immune = (id, ...to) => ({ type: 'describe', id, facts: { immune: to } });
const disagree = (reading) => ({ type: 'reading', reading, on: false });
const NEXT = { type: 'next', quick: true };
const END = { type: 'endTurn' };

const physical = (value, mind) => ({ attackType: 'physical', printed: { attack: value, mind } });
const magic = (value, mind) => ({ attackType: 'magic', printed: { attack: value, mind } });

/** Characters are numbered from 1, player 1's first. */
const table = (p1 = [], p2 = []) =>
  play(
    start('p1'),
    Object.entries({ p1, p2 }).flatMap(([seat, field]) =>
      field.map((it) => effect({ do: 'summon', seat, from: 'hand', ...it })),
    ),
  );
const standing = (state) => Object.values(state.players).flatMap(({ field }) => field.map(({ id }) => id));
const lives = ({ players: { p1, p2 } }) => [p1.life, p1.mind, p2.life, p2.mind];
const value = (state, id) => valueOf(find(state, id), 'attack');
const objection = (state, command) => rules.check(state, command).rule;
const assumed = (state) => judge(state, state.battle).assumed;

describe('set-up and the turn', () => {
  test('each player has 3000 main life, 20 mind life and 4 of 35 cards, and the first player draws', () => {
    expect(start('p2').players).toMatchObject({
      p1: { life: 3000, mind: 20, hand: 4, deck: 31 },
      p2: { life: 3000, mind: 20, hand: 5, deck: 30 },
    });
  });
  test('changing who starts hands over the first draw', () => {
    expect(play(start('p1'), { type: 'first', seat: 'p2' })).toEqual(start('p2'));
  });
  test('ending the turn draws for the next player', () => {
    expect(play(table(), END)).toMatchObject({ turn: 2, active: 'p2', players: { p2: { hand: 5, deck: 30 } } });
  });
  test('a card played from an empty tracked hand comes out of the deck', () => {
    const state = play(table(), counts({ hand: 0 }), activate('p1', 'magic'));
    expect(state.players.p1).toMatchObject({ hand: 0, deck: 29 });
  });
  test('catching up to a later turn draws nothing, and frees the attacks', () => {
    const state = play(table([physical(100)]), attack(1), NEXT, { type: 'catchUp', counts: {}, turn: 3 });
    expect(state.players.p1.deck).toBe(30);
    expect(lives(play(state, attack(1), NEXT))).toEqual([3000, 20, 2800, 20]);
  });
});

describe('losing', () => {
  test.each([
    ['main life 0', counts({ life: 0 }), 'lost.life'],
    ['mind life 0, however high main life is', counts({ life: 9000, mind: 0 }), 'lost.mind'],
    ['an Abyss of 31', counts({ abyss: 31 }), 'lost.abyss'],
    ['having to draw from an empty deck', [counts({ deck: 0 }), END, END], 'lost.deck'],
    ['a card’s effect', card('p2', 'magic', { do: 'lose', seat: 'p1' }), 'lost.effect'],
    ['conceding', { type: 'concede', seat: 'p1' }, 'lost.concede'],
  ])('%s loses', (_, commands, key) => {
    expect(decision(play(table(), commands))).toMatchObject({ winner: 'p2', why: { key } });
  });
  test('correcting a deck that was wrongly counted as empty takes that defeat back', () => {
    const lost = play(table(), counts({}, { deck: 0 }), END);
    expect(decision(play(lost, counts({ deck: 9 }, { deck: 0, hand: 2 }))).winner).toBe('p1');
    expect(decision(play(lost, counts({}, { deck: 2 })))).toBeUndefined();
  });
  test('drawing the last card does not lose', () => {
    expect(decision(play(table(), counts({}, { deck: 1 }), END))).toBeUndefined();
  });
  test('an Abyss of 30 plays on, and so does 31 with one erased', () => {
    const state = play(table([physical(100)]), counts({ abyss: 30 }));
    expect(decision(state)).toBeUndefined();
    expect(decision(play(state, remove({ id: 1 }, 'erase')))).toBeUndefined();
    expect(decision(play(state, remove({ id: 1 }, 'destroy'))).winner).toBe('p2');
  });
  test('both losing at once is a draw (assumed)', () => {
    expect(decision(play(table(), counts({ life: 0 }, { mind: 0 }))).winner).toBe('draw');
  });
  test('after playing on, the same defeat counts again only once it has gone and come back', () => {
    const state = play(table(), counts({ life: 0 }), { type: 'playOn' }, END);
    expect(decision(state)).toBeUndefined();
    expect(decision(play(state, counts({ life: 100 }), counts({ life: 0 }))).winner).toBe('p2');
  });
});

describe('battle', () => {
  test('physical 2700 attacks physical 2400: target destroyed, 300 damage, no adjust phase', () => {
    const state = play(table([physical(2700)], [physical(2400)]), attack(1, 2));
    expect(assumed(state)).toEqual([]);
    const after = play(state, NEXT);
    expect([after.battle, standing(after), lives(after)]).toEqual([undefined, [1], [3000, 20, 2700, 20]]);
    expect(after.players.p2.abyss).toBe(1);
  });
  test('2700 attacks 2600, which gains 500 in damage calculation: adjust phase, attacker destroyed, 400 damage', () => {
    const state = play(
      table([physical(2700)], [physical(2600)]),
      attack(1, 2),
      card('p2', 'physical', boost({ id: 2 }, 500, 'battle')),
    );
    expect(state.phase).toBe('adjust');
    const after = play(state, NEXT);
    expect([standing(after), lives(after), value(after, 2)]).toEqual([[2], [2600, 20, 3000, 20], 2600]);
  });
  test('a change before damage calculation, or to a bystander, needs no adjust phase', () => {
    const before = table([physical(2700), physical(100)], [physical(2600)]);
    const early = play(before, { ...attack(1, 3), quick: false }, effect(boost({ id: 3 }, 500)));
    expect(play(early, NEXT, effect(boost({ id: 2 }, 500)), NEXT).battle).toBeUndefined();
  });
  test('the adjust phase can be asked for', () => {
    expect(play(table([physical(1)]), attack(1), { type: 'step', step: 'adjust' }).phase).toBe('adjust');
  });
  test('the guided pace stops for an answer, the calculation and the result', () => {
    const steps = [];
    let state = play(table([physical(1)]), { ...attack(1), quick: false });
    for (; state.battle; state = play(state, { ...NEXT, quick: false })) steps.push(state.battle.step);
    expect(steps).toEqual(['answer', 'calculate', 'result']);
  });
  test('magic against magic: the lower is destroyed (assumed), and its owner loses the difference', () => {
    const state = play(table([magic(1000)], [magic(2400)]), attack(1, 2));
    expect(assumed(state)).toEqual(['magicDestroys']);
    expect([standing(play(state, NEXT)), lives(play(state, NEXT))]).toEqual([[2], [1600, 20, 3000, 20]]);
    expect(standing(play(state, disagree('magicDestroys'), NEXT))).toEqual([1, 2]);
  });
  test('physical and magic cannot battle, either way', () => {
    expect(objection(table([physical(2700)], [magic(2400)]), attack(1, 2))).toBe('mind-battle');
    expect(objection(table([magic(2700)], [physical(2400)]), attack(1, 2))).toBe('mind-battle');
  });
  test.each([1, 2])('physical 2700 (mind 5) attacks magic 2400 (mind 2) with #%i switched: 3 mind damage', (id) => {
    const state = play(
      table([physical(2700, 5)], [magic(2400, 2)]),
      card('p1', 'mind', { do: 'switch', scope: { id } }),
      attack(1, 2),
    );
    expect(assumed(state)).toEqual(['mindDestroys']);
    expect([standing(play(state, NEXT)), lives(play(state, NEXT))]).toEqual([[1], [3000, 20, 3000, 17]]);
    expect(standing(play(state, disagree('mindDestroys'), NEXT))).toEqual([1, 2]);
  });
  test('equal values destroy both, with no damage (assumed)', () => {
    const state = play(table([physical(2000)], [physical(2000)]), attack(1, 2));
    expect(assumed(state)).toEqual(['tieDestroys']);
    expect([standing(play(state, NEXT)), lives(play(state, NEXT))]).toEqual([[], [3000, 20, 3000, 20]]);
    expect(standing(play(state, disagree('tieDestroys'), NEXT))).toEqual([1, 2]);
  });
  test('with no character to attack, the full value comes off the matching life (assumed)', () => {
    const state = play(table([magic(1200), physical(2700, 5)]), effect({ do: 'switch', scope: { id: 2 } }));
    expect(assumed(play(state, attack(1)))).toEqual(['direct']);
    expect(lives(play(state, attack(1), NEXT, attack(2), NEXT))).toEqual([3000, 20, 1800, 15]);
    expect(objection(play(state, disagree('direct')), attack(1))).toBe('mind-direct');
  });
  test('only a character that can be battled stops a direct attack (assumed)', () => {
    const state = table([physical(100), magic(100)], [magic(100)]);
    expect(assumed(play(state, attack(1)))).toEqual(['direct', 'bypass']);
    expect(objection(state, attack(2))).toBe('mind-direct');
    expect(objection(play(state, disagree('bypass')), attack(1))).toBe('mind-direct');
  });
  test.each([
    ['it can be battled', physical(1), []],
    ['any character stops one', magic(1), disagree('bypass')],
  ])('a character summoned against a direct attack is pointed out when %s', (_, arrival, agreed) => {
    const summon = card('p2', 'magic', { do: 'summon', seat: 'p2', from: 'hand', ...arrival });
    const state = play(table([physical(100)]), agreed, attack(1), summon);
    expect(judge(state, state.battle)).toMatchObject({ assumed: ['direct'], notes: [{ key: 'note.guarded' }] });
  });
  test.each(['magicDestroys', 'tieDestroys'])(
    'a magic tie without %s does not also say that it destroys',
    (reading) => {
      const state = play(table([magic(100)], [magic(100)]), disagree(reading), attack(1, 2));
      expect(judge(state, state.battle)).toMatchObject({ destroyed: [], assumed: [reading] });
    },
  );
  test('a change to a value that the battle does not use needs no adjust phase, and the players’ result stands', () => {
    const ruled = play(table([physical(2700, 5)], [physical(2400, 2)]), attack(1, 2), {
      type: 'rule',
      outcome: { destroyed: [] },
    });
    const raise = effect({ do: 'change', scope: { id: 2 }, change: { of: 'mind', by: 1, until: 'turn' } });
    expect(play(ruled, raise).battle).toEqual(ruled.battle);
    expect(
      play(ruled, effect({ do: 'switch', scope: { id: 1 } }), { type: 'step', step: 'calculate' }, raise).phase,
    ).toBe('adjust');
  });
  test('a character attacks once on its own turn, or twice with an effect', () => {
    const once = play(table([physical(100)]), attack(1), NEXT);
    expect(objection(once, attack(1))).toBe('mind-attack');
    expect(objection(play(once, END), attack(1))).toBe('mind-attack');
    const twice = play(once, card('p1', 'ability', { do: 'twice', scope: { id: 1 } }), attack(1), NEXT);
    expect(objection(twice, attack(1))).toBe('mind-attack');
    expect(objection(play(twice, END, END, attack(1), NEXT), attack(1))).toBe('mind-attack');
  });
  test('an unknown value is asked for, never taken as 0, and the players may set the result without it', () => {
    const state = play(table([physical(2700)], [physical()]), attack(1, 2));
    expect(missingValue(state)).toMatchObject({ character: { id: 2 }, stat: 'attack' });
    expect(rules.check(state, NEXT).kind).toBe('impossible');
    const after = play(
      state,
      { type: 'rule', outcome: { destroyed: ['p1'], damage: { seat: 'p1', to: 'life', n: 50 } } },
      NEXT,
    );
    expect([standing(after), lives(after)]).toEqual([[2], [2950, 20, 3000, 20]]);
  });
  test('one touch overrules a battle, and makes up no damage', () => {
    const state = play(table([physical(2700)], [physical(2400)]), attack(1, 2));
    const ends = overrulings(state, state.battle).map(({ id, outcome }) => {
      const after = play(state, { type: 'rule', outcome, settle: true });
      return [id, after.battle, standing(after), lives(after)];
    });
    expect(ends).toEqual([
      ['spared', undefined, [1, 2], [3000, 20, 2700, 20]],
      ['harmless', undefined, [1], [3000, 20, 3000, 20]],
      ['both', undefined, [], [3000, 20, 2700, 20]],
      ['p1', undefined, [2], [3000, 20, 3000, 20]],
    ]);
  });
  test('the attacker goes without saying only when one character alone could attack that target', () => {
    const state = table([physical(1), physical(2), magic(3)], [physical(4), magic(5)]);
    expect([1, 4, 5].map((id) => soleAttacker(state, find(state, id))?.id)).toEqual([undefined, undefined, 3]);
  });
  test('one touch applies a result and ends the turn, unless the result ends the game', () => {
    const both = { ...NEXT, endTurn: true };
    const state = play(table([physical(2700)]), attack(1));
    expect(play(state, both)).toEqual(play(state, NEXT, END));
    const won = play(state, counts({}, { life: 100 }), both);
    expect([won.turn, decision(won).winner]).toEqual([1, 'p1']);
  });
  test('a battle ends when a fighter leaves the field', () => {
    const after = play(table([physical(2700)], [physical(100)]), attack(1, 2), remove({ id: 2 }, 'toHand'));
    expect([after.battle, lives(after)]).toEqual([undefined, [3000, 20, 3000, 20]]);
  });
});

describe('cards', () => {
  test('+300 magic damage to your characters this turn makes 1300 and 2400 into 1300 and 2700', () => {
    const state = play(
      table([physical(1300), magic(2400)], [magic(500)]),
      card('p1', 'magic', boost({ seats: ['p1'], type: 'magic' }, 300)),
    );
    expect([1, 2, 3].map((id) => value(state, id))).toEqual([1300, 2700, 500]);
    expect(value(play(state, END), 2)).toBe(2400);
  });
  test('an opposing value lowered for the turn stops at 0, and a lasting change outlives the turn', () => {
    const state = play(
      table([], [physical(800)]),
      effect(boost({ id: 1 }, -1000)),
      effect(boost({ id: 1 }, 100, 'field')),
    );
    expect([value(state, 1), value(play(state, END), 1)]).toEqual([0, 900]);
  });
  test('a physical card’s +800 on a magic character is against the rules, and its “all” skips that character', () => {
    const state = play(table([magic(2400), physical(2700)]), activate('p1', 'physical'));
    expect(objection(state, linked(boost({ id: 1 }, 800)))).toBe('mind-physical-card');
    const after = play(state, linked(boost({ seats: ['p1'] }, 800)));
    expect([value(after, 1), value(after, 2)]).toEqual([2400, 3500]);
  });
  test.each([
    ['summons a physical character', { do: 'summon', seat: 'p1', from: 'hand', ...physical(1) }, undefined],
    ['draws', { do: 'draw', seat: 'p1' }, undefined],
    ['negates', { do: 'negate' }, undefined],
    ['summons a magic character', { do: 'summon', seat: 'p1', from: 'hand', ...magic(1) }, 'mind-physical-card'],
    ['lowers mind life', { do: 'life', seat: 'p2', life: 'mind', by: -1 }, 'mind-mind-life'],
  ])('a physical card that %s is warned against only by a written rule', (_, does, rule) => {
    const state = play(table(), activate('p2', 'physical'), activate('p1', 'physical'));
    expect(rules.check(state, linked(does))).toMatchObject(rule ? { rule } : { kind: 'fine' });
  });
  test('a physical card’s raise in one touch is that card played and not answered', () => {
    const state = table([physical(2700), magic(2400)]);
    const raise = (id) => ({ type: 'boost', id, by: 800 });
    expect(play(state, raise(1))).toEqual(play(state, card('p1', 'physical', boost({ id: 1 }, 800))));
    expect(objection(state, raise(2))).toBe('mind-physical-card');
    expect(rules.check(play(state, activate('p2', 'magic')), raise(1)).kind).toBe('impossible');
  });
  test('destroying all opposing magic characters leaves the physical ones', () => {
    const state = table([magic(1)], [magic(1), physical(1), magic(1)]);
    expect(standing(play(state, remove({ seats: ['p2'], type: 'magic' }, 'destroy')))).toEqual([1, 3]);
  });
  test('only a mind card changes mind life directly', () => {
    const heal = { do: 'life', seat: 'p1', life: 'mind', by: 3 };
    expect(objection(play(table(), activate('p1', 'magic')), linked(heal))).toBe('mind-mind-life');
    expect(play(table(), card('p1', 'mind', heal)).players.p1.mind).toBe(23);
  });
  test('a magic card deals damage or raises main life in any phase, also on the other player’s turn', () => {
    const state = play(
      table(),
      { type: 'phase', phase: 'draw' },
      card('p2', 'magic', { do: 'damage', seat: 'p1', n: 500 }),
    );
    expect(lives(play(state, card('p2', 'magic', { do: 'life', seat: 'p2', life: 'life', by: 700 })))).toEqual([
      2500, 20, 3700, 20,
    ]);
  });
});

describe('a barrier', () => {
  const barrier = (seat) => card(seat, 'mind', { do: 'barrier', seat, turns: 3 });
  const zap = (seat) => effect({ do: 'damage', seat, n: 500 });
  test('stops physical and magic damage to its owner only', () => {
    const state = play(
      table([physical(2700)], [physical(2400)]),
      barrier('p2'),
      attack(1, 2),
      NEXT,
      zap('p1'),
      zap('p2'),
    );
    expect([standing(state), lives(state)]).toEqual([[1], [2500, 20, 3000, 20]]);
  });
  test('counts one at either player’s turn end', () => {
    const third = play(table(), barrier('p1'), END, END, zap('p1'));
    expect(third.players.p1).toMatchObject({ barrier: 1, life: 3000 });
    expect(play(third, END, zap('p1')).players.p1).toMatchObject({ barrier: 0, life: 2500 });
  });
  test('lets mind damage land', () => {
    const state = play(
      table([physical(2700, 5)]),
      barrier('p2'),
      effect({ do: 'switch', scope: { id: 1 } }),
      attack(1),
      NEXT,
    );
    expect(state.players.p2.mind).toBe(15);
  });
});

describe('removal', () => {
  const duel = table([physical(2700)], [physical(2400)]);
  test('immunity to battle stops only battle, and the damage still lands', () => {
    const state = play(duel, immune(2, 'battle'), attack(1, 2), NEXT);
    expect([standing(state), state.players.p2.life]).toEqual([[1, 2], 2700]);
    expect(standing(play(state, remove({ id: 2 }, 'destroy')))).toEqual([1]);
  });
  test('immunity to effects stops only effects', () => {
    const state = play(duel, immune(2, 'effect'), remove({ id: 2 }, 'destroy'));
    expect(standing(state)).toEqual([1, 2]);
    expect(standing(play(state, attack(1, 2), NEXT))).toEqual([1]);
  });
  test.each([
    ['annihilate', { abyss: 1, erased: 0 }],
    ['erase', { abyss: 0, erased: 1 }],
    ['toHand', { hand: 4, abyss: 0 }],
    ['toDeck', { deck: 32, abyss: 0 }],
  ])('%s removes a character that is immune to both', (how, piles) => {
    expect(play(duel, immune(2, 'battle', 'effect'), remove({ id: 2 }, how)).players.p2).toMatchObject({
      field: [],
      ...piles,
    });
  });
  test('nothing returns from the Abyss', () => {
    const state = play(duel, remove({ id: 2 }, 'destroy'));
    expect(objection(state, effect({ do: 'move', seat: 'p2', from: 'abyss', to: 'hand' }))).toBe('mind-abyss');
  });
});

describe('the chain', () => {
  const three = play(table(), activate('p1', 'magic'), activate('p2', 'magic'), activate('p1', 'ability'));
  const order = (state) => inOrder(state).map(({ id }) => id);
  test('resolves last in, first out (assumed)', () => {
    expect(order(three)).toEqual([3, 2, 1]);
    expect(objection(three, { type: 'start', id: 1 })).toBe('mind-chain');
    expect(order(play(three, disagree('lastFirst')))).toEqual([1, 2, 3]);
  });
  test('a negated card goes to the Abyss and what it answered still resolves; a character’s effect uses no card', () => {
    const state = play(three, linked({ do: 'negate' }));
    expect(order(state)).toEqual([1]);
    expect(play(state, { type: 'resolved' }).players).toMatchObject({
      p1: { hand: 4, abyss: 1 },
      p2: { hand: 3, abyss: 1 },
    });
  });
  test('a started card may have several effects', () => {
    const state = play(three, { type: 'start', id: 3 }, linked({ do: 'negate' }), linked({ do: 'draw', seat: 'p1' }));
    expect(order(state)).toEqual([3, 1]);
    expect(order(play(state, { type: 'resolved' }))).toEqual([1]);
  });
});

describe('reading a saved game', () => {
  const saved = play(table([physical(1)], [physical(1)]), attack(1, 2), activate('p2', 'magic'));
  test.each([
    ['an attacker that is not on the field', (state) => (state.battle.attacker = 9)],
    ['a target on the attacker’s side', (state) => (state.battle.target = 1)],
    ['a resolving link that is not on the chain', (state) => (state.resolving = 9)],
    ['two characters with one id', (state) => state.players.p1.field.push(state.players.p2.field[0])],
    ['an id that the next summon would reuse', (state) => (state.summoned = 1)],
    ['an unknown step', (state) => (state.battle.step = 'block')],
    ['a negative count', (state) => (state.players.p1.deck = -1)],
    [
      'a direct attack that destroys a target',
      (state) => (state.battle = { ...state.battle, target: undefined, ruled: { destroyed: ['p2'] } }),
    ],
  ])('refuses %s', (_, spoil) => {
    const state = structuredClone(saved);
    expect(rules.read(state)).toEqual(saved);
    spoil(state);
    expect(rules.read(state)).toBeUndefined();
  });
});
