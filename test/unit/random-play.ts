// Seeded random games, with the properties that every game's rules must keep.
import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { createRoot } from 'solid-js';
import { expect } from 'vitest';
import { runMatch } from '../../src/match/match';
import { beginning, createMatch } from '../../src/match/open';
import { discardDraft } from '../../src/storage/saving';

const keysOf = (message) => [
  message.key,
  ...Object.values(message.values ?? {}).flatMap((value) => (value.key ? keysOf(value) : [])),
];

/** The app's own match around `state`. Its `touch` plays a command, allows it if need be, and gives what was logged. */
function matchOn(rules, state) {
  let result;
  const watched = { ...rules, apply: (...args) => (result = rules.apply(...args)) };
  return createRoot((dispose) => {
    const match = runMatch(watched, createMatch(rules, beginning(state), { game: 'random' }));
    function touch(command) {
      match.play(command);
      match.allow();
      return result.happened;
    }
    function leave() {
      discardDraft(match.id);
      dispose();
    }
    return { ...match, touch, leave };
  });
}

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
      let state = reload(start(pick));
      let twin = reload(state);
      const match = matchOn(rules, state);
      const seen = [JSON.stringify(state)];
      const shown = () => JSON.stringify(match.state());
      for (let move = 0; move < moves; move++) {
        const command = pick(commands(state, pick));
        const verdict = rules.check(state, command);
        if (verdict.kind === 'impossible') continue;
        if (verdict.kind === 'against') expect(unworded([verdict.why])).toEqual([]);

        const happened = match.touch(command);
        expect(happened.length, JSON.stringify(command)).toBeGreaterThan(0);
        expect(unworded(happened)).toEqual([]);

        const after = shown();
        match.undo();
        expect(shown(), `undoing ${JSON.stringify(command)}`).toBe(seen.at(-1));
        match.redo();
        expect(shown(), `redoing ${JSON.stringify(command)}`).toBe(after);
        seen.push(after);

        state = match.state();
        twin = reload(rules.apply(twin, command).state);
        expect(twin, `a reloaded twin after ${JSON.stringify(command)}`).toEqual(state);
        invariant(state);
      }
      for (const earlier of seen.toReversed()) {
        expect(shown(), 'undoing the whole game').toBe(earlier);
        match.undo();
      }
      for (const later of seen) {
        expect(shown(), 'redoing the whole game').toBe(later);
        match.redo();
      }
      match.leave();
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
