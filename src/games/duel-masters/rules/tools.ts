// The boards that the stand-alone tools start from.
import { apply } from './apply';
import type { Command } from './commands';
import { type Setup, start } from './start';
import type { State } from './state';

const run = (state: State, commands: Command[]): State =>
  commands.reduce((now, command) => apply(now, command).state, state);

/** Stand-ins for the creatures on the real table: an attacker, a tapped target and one that may block. */
export const STAND_INS = { attacker: 101, target: 102, blocker: 103 } as const;

function withStandIns(state: State): State {
  const { attacker, target, blocker } = STAND_INS;
  const fill = (side: State['sides']['p1'], cards: State['sides']['p1']['battle']['cards']): typeof side => ({
    ...side,
    battle: { unknown: 0, cards },
    brought: cards.length,
  });
  const p1 = fill(state.sides.p1, [{ id: attacker, face: {} }]);
  const p2 = fill(state.sides.p2, [
    { id: target, face: {}, tapped: true },
    { id: blocker, face: {} },
  ]);
  return { ...state, sides: { p1, p2 }, nextId: blocker + 1 };
}

export const startOrder = (like?: Partial<Setup>): State =>
  withStandIns(start({ ...like, mode: 'order', first: 'p1' }));

export const startAttack = (like?: Partial<Setup>): State =>
  run(withStandIns(start({ ...like, mode: 'attack', first: 'p1' })), [
    { type: 'attack', attacker: STAND_INS.attacker, pace: 'guided' },
  ]);
