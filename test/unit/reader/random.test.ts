import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outcomes } from '../../../src/games/duel-masters/rules/reader/outcome';
import { rules } from '../../../src/games/duel-masters/rules/reader/rules';
import { ANSWERS, LINKS, start } from '../../../src/games/duel-masters/rules/reader/state';
import { words } from '../../../src/games/duel-masters/text/reader';

test('any situation that touches can reach is saved, read back and explained', () => {
  const at = fc.nat(4);
  const clause = fc.record(
    {
      link: fc.constantFrom(...LINKS),
      may: fc.boolean(),
      condition: fc.boolean(),
      met: fc.boolean(),
      needs: fc.nat(2),
      count: fc.nat(3),
    },
    { requiredKeys: ['link'] },
  );
  const command = fc.oneof(
    { weight: 3, arbitrary: fc.record({ type: fc.constant('add'), clause }) },
    fc.record({ type: fc.constant('change'), at, change: clause }),
    fc.record({ type: fc.constant('answer'), at, answer: fc.constantFrom(...ANSWERS) }),
    fc.record({ type: fc.constantFrom('join', 'raise', 'remove'), at }),
    fc.record({
      type: fc.constant('paste'),
      text: fc.string({ unit: fc.constantFrom('If you do, ', 'hop', '. ', '。', '(', ')', '\n', '"') }),
    }),
  );
  const walk = (commands) => {
    let state = start();
    for (const next of commands) {
      if (rules.check(state, next).kind === 'impossible') continue;
      const result = rules.apply(state, next);
      state = rules.read(JSON.parse(JSON.stringify(result.state)));
      expect(state).toEqual(result.state);
      for (const { key } of [...result.happened, ...outcomes(state.clauses).map(({ why }) => why)])
        expect(key in words, key).toBe(true);
    }
  };
  fc.assert(fc.property(fc.array(command, { maxLength: 25, size: 'max' }), walk), { seed: 1013, numRuns: 150 });
});
