import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../src/core/text';
import { decide } from '../../../src/games/duel-masters/rules/reader/can';
import { outcomes } from '../../../src/games/duel-masters/rules/reader/outcome';
import { rules } from '../../../src/games/duel-masters/rules/reader/rules';
import { ANSWERS, CLAIMS, LINKS, start } from '../../../src/games/duel-masters/rules/reader/state';
import { words } from '../../../src/games/duel-masters/text/reader';
import { readerScenarios, scenarioState } from '../../../src/games/duel-masters/text/reader-scenarios';
import { playOnDamaged } from '../damaged-saves';

function commands(_, pick) {
  const at = pick([0, 1, 2, 3]);
  const clause = { link: pick(LINKS), may: pick([true, false]), count: pick([undefined, 0, 2]) };
  return [
    { type: 'add', clause },
    { type: 'change', at, change: { ...clause, condition: true, met: pick([undefined, true, false]) } },
    { type: 'answer', at, answer: pick(ANSWERS) },
    { type: 'split', at, place: pick([0, 4, 99]) },
    { type: pick(['join', 'raise', 'remove']), at },
    { type: 'claim', claim: pick(CLAIMS) },
    pick([
      { type: 'paste', text: 'You may hop. If you do, croak.\nSwim. Then dive.' },
      { type: 'pick', ability: at },
      { type: 'view', view: 'can' },
    ]),
  ];
}

test(
  'a damaged save is refused, or can be explained and changed',
  () =>
    playOnDamaged({
      rules,
      start: (pick) => scenarioState(pick(Object.values(readerScenarios)), pick(LANGUAGES)),
      commands,
      show({ clauses, claims }) {
        const keys = [...outcomes(clauses), decide(claims)].map(({ why }) => why.key);
        expect(keys.filter((key) => !(key in words))).toEqual([]);
      },
      parts: ({ clauses }) => [clauses],
      strings: [...LINKS, ...ANSWERS, ...CLAIMS],
    }),
  60_000,
);

test('a save with a link that the reader does not know is refused', () => {
  expect(rules.read({ ...start(), clauses: [{ link: 'unless' }] })).toBeUndefined();
});
