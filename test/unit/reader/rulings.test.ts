import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../../src/core/text';
import { decide } from '../../../src/games/duel-masters/rules/reader/can';
import { outcomes } from '../../../src/games/duel-masters/rules/reader/outcome';
import { rules } from '../../../src/games/duel-masters/rules/reader/rules';
import { splitClauses } from '../../../src/games/duel-masters/rules/reader/split';
import { letter } from '../../../src/games/duel-masters/rules/reader/state';
import { readerScenarios, scenarioState } from '../../../src/games/duel-masters/text/reader-scenarios';

const shape = ({ link, may, condition, needs, text }) => ({ link, may, condition, needs, text });

describe.each(Object.entries(readerScenarios))('%s', (_, scenario) => {
  test(scenario.title, () => {
    const state = rules.read(scenarioState(scenario, 'en'));
    if ('claims' in scenario) return expect(decide(state.claims).can).toBe(scenario.can);
    const found = outcomes(state.clauses);
    expect(found.map(({ status }) => status)).toEqual(scenario.expected);
    expect(found.map(({ times }, at) => letter(at).repeat(times)).join('')).toBe(scenario.order);
  });

  // No wording marks this link: the players set it.
  if (scenario.clauses?.every(({ link }) => link !== 'chosen'))
    test.each(LANGUAGES)('its %s text, pasted, splits into the same clauses', (language) => {
      const { clauses } = scenarioState(scenario, language);
      const text = clauses.map((clause) => clause.text).join(language === 'en' ? ' ' : '');
      expect(splitClauses(text).map(shape)).toEqual(clauses.map(shape));
    });
});

const answering = (id, at, answer) =>
  rules.check(scenarioState(readerScenarios[id], 'en'), { type: 'answer', at, answer });

test('qa 34400: declining is against the rules unless the clause says "may"', () => {
  expect(answering('qa-34400', 0, 'declined')).toMatchObject({ kind: 'against', rule: 'qa 34400' });
  expect(answering('qa-34400', 1, 'declined').kind).toBe('fine');
});

test('qa 38583: the player cannot choose to discard without drawing', () => {
  expect(answering('qa-38583', 1, 'done')).toMatchObject({ kind: 'against', rule: 'qa 38583' });
});

test('ignoring "cannot" effects does not cure summoning sickness', () => {
  expect(decide(['rule-forbids', 'effect-forbids', 'ignored']).can).toBe(false);
  expect(decide(['rule-forbids', 'effect-forbids', 'ignored', 'effect-allows']).can).toBe(true);
});
