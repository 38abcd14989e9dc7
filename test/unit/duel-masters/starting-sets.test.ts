import { expect, test } from 'vitest';
import { deckRules } from '../../../src/games/duel-masters/cards/deck-rules';

const STAR = 'FORBIDDEN STAR〜世界最後の日〜/終焉の禁断 ドルマゲドンX';
const SEALED = '禁断〜封印されしX〜';

test.each([
  [STAR, 'start'],
  ['滅亡の起源 零無', 'start'],
  ['復活の儀', 'start'],
  [SEALED, 'main'],
  ['Forbidden New Year', 'main'],
])('%s is counted in “%s”', (name, zone) => {
  expect(deckRules.place([{ name, count: 1, block: 0 }]).zones).toEqual([zone]);
});

test.each([
  ['the five cards of FORBIDDEN STAR are one set', STAR, 5, false],
  ['ten are two', STAR, 10, true],
  ['two copies of the Sealed X are two sets', SEALED, 2, true],
])('%s', (_, name, count, tooMany) => {
  const { broken } = deckRules.check([{ name, count, zone: 'start' }]);
  expect(broken.some(({ rule }) => rule === '100.5')).toBe(tooMany);
});
