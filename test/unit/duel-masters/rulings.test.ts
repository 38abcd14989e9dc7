import { expect, test } from 'vitest';
import { rules } from '../../../src/games/duel-masters/rules';
import { count } from '../../../src/games/duel-masters/rules/cards';
import { innermost } from '../../../src/games/duel-masters/rules/checklist';
import { eligible } from '../../../src/games/duel-masters/rules/order';
import { playMove, scenarios, stage } from '../../../src/games/duel-masters/text/scenarios';
import { nameOf } from '../../../src/games/duel-masters/text/scenarios/plays';
import { resolve } from '../../../src/games/duel-masters/text/scenarios/scenario';

const names = (effects) => effects.map(nameOf).toSorted();
const named = ({ sides }) =>
  [...sides.p1.battle.cards, ...sides.p2.battle.cards].flatMap(({ face }) => face.name ?? []);

/** Nothing that a scenario does may draw a warning. */
function playFairly(plays, state) {
  for (const play of plays) {
    for (const command of resolve(play, state)) {
      expect(rules.check(state, command), JSON.stringify(command)).toEqual({ kind: 'fine' });
      state = rules.apply(state, command).state;
    }
  }
}

function checkMove(move, before) {
  const { say, play, tries, counts = {}, ...expected } = move;
  playFairly(play, before);
  const { state, happened } = playMove(move, before);
  expect(happened, 'the log has a line for the move').not.toEqual([]);
  expect(rules.read(JSON.parse(JSON.stringify(state)))).toEqual(state);

  if (tries) expect(rules.check(state, resolve(tries[0], state)[0]), say[0]).toMatchObject({ rule: tries[1] });
  const seen = {
    next: names(eligible(state)),
    waiting: names(state.effects),
    step: innermost(state)?.step,
    inPlay: named(state),
    holds: move.holds?.(state),
  };
  expect(seen, say[0]).toMatchObject({ ...expected, ...(move.holds && { holds: true }) });
  for (const [seat, zones] of Object.entries(counts)) {
    for (const [zone, n] of Object.entries(zones)) expect(count(state.sides[seat], zone), `${seat} ${zone}`).toBe(n);
  }
  expect(Object.keys(move).length, 'a move says what must hold').toBeGreaterThan(2);
  return state;
}

test.each(Object.entries(scenarios))('%s plays out as its ruling says', (_, scenario) => {
  playFairly(scenario.board ?? [], stage({ ...scenario, board: [] }));
  expect(scenario.moves.reduce((state, move) => checkMove(move, state), stage(scenario)).winner).toBeUndefined();
});
