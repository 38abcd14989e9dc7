import { describe, expect, test } from 'vitest';
import { rules } from '../../../src/games/duel-masters/rules';
import { count } from '../../../src/games/duel-masters/rules/cards';
import { innermost } from '../../../src/games/duel-masters/rules/checklist';
import { eligible } from '../../../src/games/duel-masters/rules/order';
import rulebook from '../../../src/games/duel-masters/text/rulebook';
import { commandsOf, playMove, scenarios, stage } from '../../../src/games/duel-masters/text/scenarios';
import { nameOf } from '../../../src/games/duel-masters/text/scenarios/plays';
import { resolve } from '../../../src/games/duel-masters/text/scenarios/scenario';

const names = (effects) => effects.map(nameOf).toSorted();
const named = ({ sides }) =>
  [...sides.p1.battle.cards, ...sides.p2.battle.cards].flatMap(({ face }) => face.name ?? []);

function checkMove(move, before) {
  const { say, play: _play, tries, counts = {}, ...expected } = move;
  let state = before;
  for (const command of commandsOf(move, state)) {
    expect(rules.check(state, command), `${say[0]} ${JSON.stringify(command)}`).toEqual({ kind: 'fine' });
    state = rules.apply(state, command).state;
  }
  expect(playMove(move, before).state).toEqual(state);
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

describe.each(Object.entries(scenarios))('%s', (_, scenario) => {
  test(scenario.moves.map(({ say }) => say[0]).join(' '), () => {
    expect(scenario.moves.reduce((state, move) => checkMove(move, state), stage(scenario)).winner).toBeUndefined();
  });

  test('players who stray from the script can still step through it', () => {
    const strayed = rules.apply(stage(scenario), { type: 'skip-turn' }).state;
    for (const move of scenario.moves) expect(playMove(move, strayed).happened).not.toEqual([]);
  });
});

test('every “Try it” for an attack or an order opens its own scenario, in the right tool', () => {
  const links = rulebook.chapters
    .flatMap(({ entries }) => entries)
    .flatMap(({ id, tryIt = '' }) => (/^#\/(attack|order)\?/.test(tryIt) ? `${id} ${tryIt}` : []));
  const staged = Object.entries(scenarios).map(([id, { tool }]) => `${id} #/${tool}?try=${id}`);
  expect(links.toSorted()).toEqual(staged.toSorted());
});
