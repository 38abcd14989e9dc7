import { expect, test } from 'vitest';
import { RULE_IDS } from '../../../src/games/mind-duel/rules/rule-ids';
import rulebook from '../../../src/games/mind-duel/text/rulebook';

test('every rule that the table cites, and every link in the rulebook, has an entry', () => {
  const entries = rulebook.chapters.flatMap((chapter) => chapter.entries);
  const inline = [...JSON.stringify(entries).matchAll(/\[\[([\w-]+)\]\]/g)].map(([, id]) => id);
  const cited = [...RULE_IDS, rulebook.firstGame, ...inline, ...entries.flatMap((entry) => entry.related ?? [])];
  expect(cited.filter((id) => !entries.some((entry) => entry.id === id))).toEqual([]);
});
