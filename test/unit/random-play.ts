// Seeded random games, with the properties that every game's rules must keep.
import fc from 'fast-check';
import { expect } from 'vitest';

const keysOf = (message) => [
  message.key,
  ...Object.values(message.values ?? {}).flatMap((value) => (value.key ? keysOf(value) : [])),
];

/**
 * `start(pick)` makes a game and `commands(state, pick)` lists what a player might try, where `pick(list)` draws one
 * item. `invariant(state)` asserts what must always hold. `wayOut(state)` gives the ordinary answer to whatever is
 * open, or undefined once nothing is: following it must end, so no state is a dead end.
 */
export function playAtRandom({ rules, words, start, commands, invariant, wayOut, games = 40, moves = 120 }) {
  const reload = (state) => rules.read(JSON.parse(JSON.stringify(state)));
  const unworded = (messages) => messages.flatMap(keysOf).filter((key) => !(key in words));

  fc.assert(
    fc.property(fc.infiniteStream(fc.noBias(fc.nat())), (numbers) => {
      const pick = (list) => list[numbers.next().value % list.length];
      let state = start(pick);
      let twin = reload(state);
      for (let move = 0; move < moves; move++) {
        const command = pick(commands(state, pick));
        const verdict = rules.check(state, command);
        if (verdict.kind === 'impossible') continue;
        if (verdict.kind === 'against') expect(unworded([verdict.why])).toEqual([]);

        const before = JSON.stringify(state);
        const result = rules.apply(state, command);
        expect(JSON.stringify(state), 'undo returns to a state that nothing has changed').toBe(before);
        expect(result.happened.length, JSON.stringify(command)).toBeGreaterThan(0);
        expect(unworded(result.happened)).toEqual([]);

        state = result.state;
        twin = reload(rules.apply(twin, command).state);
        expect(twin, `a reloaded twin after ${JSON.stringify(command)}`).toEqual(state);
        invariant(state);
      }
      for (let answers = 0; wayOut?.(state); answers++) {
        const command = wayOut(state);
        expect(answers, `a dead end at ${JSON.stringify(command)}`).toBeLessThan(500);
        expect(rules.check(state, command).kind, JSON.stringify(command)).not.toBe('impossible');
        state = rules.apply(state, command).state;
      }
    }),
    { seed: 20270102, numRuns: games, endOnFailure: true },
  );
}
