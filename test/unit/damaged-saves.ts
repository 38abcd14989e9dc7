// Saves from seeded random games, each with one part changed.
import fc from 'fast-check';
import { expect } from 'vitest';

const places = (data) =>
  Object.entries(data).flatMap(([key, value]) => [
    [data, key],
    ...(value && typeof value === 'object' ? places(value) : []),
  ]);

/** Mostly with values of the right type, which are the ones that get past a check of shape. */
function damage(save, part, strings, pick) {
  const [holder, key] = pick(places(part));
  const value = holder[key];
  const alike = places(save)
    .filter(([, other]) => other === key)
    .map(([it]) => it[key]);
  const near = {
    number: [0, 1, value - 1, value + 1, 1e9],
    string: [pick(strings), pick(strings), 'p1', 'p2'],
    boolean: [!value],
    object: Array.isArray(value) ? [[], value.toReversed(), value.slice(1), [...value, ...value]] : [{}],
  };
  holder[key] = structuredClone(pick([undefined, null, pick([value, ...alike]), ...(near[typeof value] ?? [])]));
}

/**
 * Each damaged save must be refused by `rules.read`, or be one that can be shown and played on.
 * `start` and `commands` are as for `playAtRandom`. `show(state)` derives what the screens do. `wayOut(state, from)`
 * gives the ordinary answer until there is none. `parts(save)` names what to damage more often than the rest, and
 * `strings` what a word may turn into.
 */
export function playOnDamaged({ rules, start, commands, show, wayOut, parts, strings, games = 30 }) {
  function playOn(state, pick, moves) {
    for (let move = 0; move < moves; move++) {
      const command = pick(commands(state, pick));
      if (rules.check(state, command).kind !== 'impossible') state = rules.apply(state, command).state;
    }
    return state;
  }
  const verdicts = new Set();
  fc.assert(
    fc.property(fc.infiniteStream(fc.noBias(fc.nat())), (numbers) => {
      const pick = (list) => list[numbers.next().value % list.length];
      const whole = JSON.stringify(playOn(start(pick), pick, 40));
      for (let tries = 0; tries < 25; tries++) {
        const save = JSON.parse(whole);
        const part = pick([save, ...parts(save).filter((it) => it && places(it).length > 0)]);
        damage(save, part, strings, pick);
        const opened = rules.read(save);
        verdicts.add(opened ? 'read' : 'refused');
        if (!opened) continue;
        show(opened);
        const from = playOn(opened, pick, 5);
        show(from);
        for (let state = from, answers = 0; wayOut?.(state, from); answers++) {
          expect(answers, 'a dead end').toBeLessThan(500);
          state = rules.apply(state, wayOut(state, from)).state;
          show(state);
        }
      }
    }),
    { seed: 20270102, numRuns: games, endOnFailure: true },
  );
  expect(verdicts).toEqual(new Set(['read', 'refused']));
}
