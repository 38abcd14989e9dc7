import { describe, expect, test } from 'vitest';
import { rules } from '../../../src/games/digimon-alpha/rules';
import { attackUsed, damage, isAlpha } from '../../../src/games/digimon-alpha/rules/attack';
import { actingOrder, mayDefend } from '../../../src/games/digimon-alpha/rules/order';
import { play, ruling, table } from './table';

const attack = (attackers, target?) => ({ type: 'attack', attackers, target });
const defend = (...defenders) => ({ type: 'defend', defenders });
const result = (winner) => ({ type: 'result', winner });
const power = (seat, n) => ({ type: 'power', seat, power: n });
const spent = (state, seat) => state.players[seat].digimon.map((digimon) => digimon.spent);
const order = (state) => actingOrder(state).map(({ seat, digimon, reason }) => `${seat} ${digimon.speed} ${reason}`);

describe('who acts next', () => {
  const state = table({ p1: { digimon: [5, 3] }, p2: { digimon: [5, 4] } });

  test('speeds 5, 3 (first player) against 5, 4: first 5, second 5, second 4, first 3', () =>
    expect(order(state)).toEqual(['p1 5 firstPlayer', 'p2 5 faster', 'p2 4 faster', 'p1 3 last']));

  test('the tie goes the other way when player 2 is first', () =>
    expect(order({ ...state, first: 'p2' })[0]).toBe('p2 5 firstPlayer'));

  test('own ties act from the left, in the order that their owner chose', () => {
    const tied = table({ p1: { digimon: [4, 4] } });
    expect(order(tied)[0]).toBe('p1 4 leftmost');
    expect(ruling(tied, attack([2]))).toBe('digimon-speed');
    expect(ruling(play(tied, { type: 'shiftLeft', id: 2 }), attack([2]))).toBe('fine');
  });

  test('passing leaves a Digimon ready to defend, but it does not act again', () => {
    const passed = play(state, 'next');
    expect(ruling(passed, attack([1]))).toBe('digimon-speed');
    expect(play(passed, attack([11]), defend(1)).attack.step).toBe('commands');
  });

  test('a spent Digimon does nothing', () => {
    const tired = table({ p1: { digimon: [{ speed: 6, spent: true }, 2] } });
    expect(order(tired)).toEqual(['p1 2 last']);
    expect(ruling(tired, attack([1]))).toBe('digimon-attack');
  });

  test('an unknown speed is not zero: the order is unsure, and it may act or defend', () => {
    const unsure = table({ p1: { digimon: [5] }, p2: { digimon: [{}] } });
    expect(order(unsure)[0]).toBe('p1 5 unknown');
    expect(ruling(unsure, attack([11]))).toBe('fine');
    expect(ruling(play(unsure, attack([1])), defend(11))).toBe('fine');
  });
});

describe('attacking the player', () => {
  const state = play(table({ p1: { digimon: [4] }, p2: { digimon: [{ speed: 6, spent: true }, 4, 3] } }), attack([1]));

  test('speed 4 attacks; of ready speeds 4 and 3 and a spent 6, only the 4 may defend', () => {
    expect([11, 12, 13].map((id) => ruling(state, defend(id)))).toEqual(['digimon-defend', 'fine', 'digimon-defend']);
    expect(mayDefend(state.players.p2, state.players.p1.digimon).map(({ id }) => id)).toEqual([12]);
  });

  test('no defence costs 10 points, and the attacker becomes spent', () => {
    const hit = play(state, 'next');
    expect([hit.players.p2.points, spent(hit, 'p1')]).toEqual([90, [true]]);
  });

  test('a defence costs no points, even when it loses', () =>
    expect(play(state, defend(12), result('p1'), 'next').players.p2.points).toBe(100));

  test('nobody is asked when nobody could defend', () =>
    expect(play(table({ p1: { digimon: [4] }, p2: { digimon: [3] } }), attack([1])).players.p2.points).toBe(90));
});

describe('a battle', () => {
  const battle = (hp?, reading = 'ask') =>
    play(
      table({ reading, p1: { digimon: [{ speed: 5, type: 'A' }, 1] }, p2: { digimon: [{ speed: 2, type: 'C', hp }] } }),
      attack([1], 11),
    );

  test('an attack on a Digimon cannot be refused', () => expect(battle().attack.step).toBe('commands'));

  test('each side uses the attack that the other’s battle type selects', () =>
    expect([attackUsed(battle(), 'p1'), attackUsed(battle(), 'p2')]).toEqual(['C', 'A']));

  test('Commands go in turn, attacker first; two in a row are fine when the other has none', () => {
    const command = { type: 'command', seat: 'p1' };
    expect([battle(), play(battle(), command)].map((state) => state.attack.commandTurn)).toEqual(['p1', 'p2']);
    expect(play(battle(), command, command).players.p1).toMatchObject({ hand: 4, dark: 2 });
  });

  test.each([
    [500, 300, true],
    [300, 300, false],
    [300, 500, false],
  ])('%i attacks %i: the attacker is spent, and the defender only on a loss', (mine, theirs, lost) => {
    const state = play(battle(), power('p1', mine), power('p2', theirs), 'next');
    expect([spent(state, 'p1')[0], spent(state, 'p2')[0]]).toEqual([true, lost]);
    expect(state.attack?.step).toBe(mine === theirs ? undefined : 'delete');
  });

  const lost = (hp, reading?) => play(battle(hp, reading), power('p1', 500), power('p2', 300), 'next');

  test.each([
    [100, 'ask', true],
    [500, 'ask', false],
    [200, 'ask', undefined],
    [400, 'ask', undefined],
    [undefined, 'power', undefined],
    [400, 'power', true],
    [200, 'difference', false],
  ])('500 beats 300 with HP %s, reading "%s": deleted is %s', (hp, reading, deleted) =>
    expect(damage(lost(hp, reading))).toEqual({ power: 500, difference: 200, hp, deleted }),
  );

  test('a deleted Digimon is removed from the game, and the players can overrule it', () => {
    expect(play(lost(100), 'next').players.p2).toMatchObject({ digimon: [], removed: 1, dark: 0 });
    expect(play(lost(100), { type: 'delete', deleted: false }).players.p2.digimon).toHaveLength(1);
  });

  test.each([true, false])(
    'the result and the loser’s fate in one touch (deleted: %s) end as two touches do',
    (deleted) =>
      expect(play(battle(), { ...result('p1'), deleted })).toEqual(
        play(battle(), result('p1'), { type: 'delete', deleted }),
      ),
  );

  test.each([
    ['attacker', 1, 'p2', [500, 300]],
    ['defender', 11, 'p1', [300, 500]],
  ])('the loser is still deleted when the %s has won and then leaves the field', (_, id, loser, [mine, theirs]) => {
    const digimon = [{ speed: 5, hp: 100 }];
    const won = play(
      table({ p1: { digimon }, p2: { digimon } }),
      attack([1], 11),
      power('p1', mine),
      power('p2', theirs),
      'next',
    );
    const left = play(won, { type: 'leave', id, to: 'hand' });
    expect(rules.read(left)?.attack).toMatchObject({ step: 'delete', loser });
    expect(play(left, 'next').players[loser]).toMatchObject({ digimon: [], removed: 1 });
  });

  test('an effect that takes a fighter off the field ends the battle', () => {
    const state = play(battle(), { type: 'leave', id: 11, to: 'hand' });
    expect([state.attack, spent(state, 'p1')]).toEqual([undefined, [true, false]]);
  });
});

describe('an alpha attack', () => {
  const alpha = (p2) => play(table({ p1: { digimon: [5, 4, 3, 1] }, p2: { digimon: p2 } }), attack([1, 2, 3]));

  test('three attack and two could defend: no defence, 10 points, and all three are spent', () => {
    const state = alpha([2, 2]);
    expect([state.players.p2.points, spent(state, 'p1')]).toEqual([90, [true, true, true, false]]);
  });

  test('supporters are ready and share the leader’s faction and battle type', () => {
    const leader = { speed: 5, type: 'A', faction: 'Dragon' };
    const others = [{ faction: 'ＤＲＡＧＯＮ' }, { type: 'B' }, { faction: 'Beast' }, { spent: true }];
    const state = table({ p1: { digimon: [leader, ...others] } });
    expect([2, 3, 4, 5].map((id) => ruling(state, attack([1, id])))).toEqual([
      'fine',
      ...Array(3).fill('digimon-alpha-attack'),
    ]);
  });

  test('a defence takes as many Digimon, matching their own leader, at any speed', () => {
    const state = alpha([{ speed: 1, type: 'B' }, 1, 1, { type: 'C' }]);
    expect(ruling(state, defend(11, 12))).toBe('digimon-alpha-defence');
    expect(ruling(state, defend(11, 12, 14))).toBe('digimon-alpha-defence');
    expect(ruling(state, defend(11, 12, 13))).toBe('fine');
  });

  test('it is still an alpha battle against a group when the attacker’s supporters have left', () => {
    const gone = [2, 3].map((id) => ({ type: 'leave', id, to: 'hand' }));
    expect(isAlpha(play(alpha([1, 1, 1]), defend(11, 12, 13), ...gone).attack)).toBe(true);
  });

  test('no supporter is deleted in place of a beaten leader that has left', () => {
    const state = play(alpha([1, 1, 1]), defend(11, 12, 13), result('p1'), { type: 'leave', id: 11, to: 'hand' });
    expect([state.attack, spent(state, 'p2')]).toEqual([undefined, [true, true]]);
  });

  test('defenders are spent only on a loss, and only their leader is deleted', () => {
    const state = play(alpha([1, 1, 1]), defend(12, 11, 13));
    expect(spent(play(state, result('draw')), 'p2')).toEqual([false, false, false]);
    expect(play(state, result('p1'), { type: 'delete', deleted: true }).players.p2).toMatchObject({
      removed: 1,
      digimon: [
        { id: 11, spent: true },
        { id: 13, spent: true },
      ],
    });
  });
});
