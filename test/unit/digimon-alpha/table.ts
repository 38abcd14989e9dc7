// The smallest tables that show a ruling.
import { expect } from 'vitest';
import { rules } from '../../../src/games/digimon-alpha/rules';
import { onField, start } from '../../../src/games/digimon-alpha/rules/state';

/**
 * A game in round 2. A Digimon is its speed or its fields; player 1's get ids 1, 2, … and player 2's 11, 12, ….
 * Cards that are not placed are in the Net Ocean, or in the Dark Area when `deck` is given.
 */
export function table({ p1 = {}, p2 = {}, ...rest }) {
  const state = { ...start('p1'), round: 2, step: 'act', nextId: 50, ...rest };
  for (const [seat, given, base] of [
    ['p1', p1, 1],
    ['p2', p2, 11],
  ]) {
    const player = Object.assign(state.players[seat], given);
    const card = { spent: false, fresh: false };
    player.digimon = player.digimon.map((it, index) => ({
      ...card,
      id: base + index,
      evolving: 0,
      passed: false,
      ...(typeof it === 'number' ? { speed: it } : it),
    }));
    player.options = player.options.map((it, index) => ({ ...card, id: base + 5 + index, ...it }));
    player['deck' in given ? 'dark' : 'deck'] = 0;
    player['deck' in given ? 'dark' : 'deck'] =
      32 - onField(player) - player.deck - player.hand - player.dark - player.removed;
  }
  expect(rules.read(state), 'the table is a possible one').toBeDefined();
  return state;
}

/** Plays commands that must all be fine; a string is a command with no values. */
export const play = (state, ...commands) =>
  commands.reduce((now, it) => {
    const command = typeof it === 'string' ? { type: it } : it;
    expect(rules.check(now, command), JSON.stringify(command)).toEqual({ kind: 'fine' });
    return rules.apply(now, command).state;
  }, state);

/** The rule that a command is against, or else the kind of its verdict. */
export function ruling(state, command) {
  const verdict = rules.check(state, command);
  return verdict.rule ?? verdict.kind;
}
