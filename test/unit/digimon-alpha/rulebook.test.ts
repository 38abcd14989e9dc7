import { expect, test } from 'vitest';
import { RULE_IDS } from '../../../src/games/digimon-alpha/rules/rule-ids';
import rulebook from '../../../src/games/digimon-alpha/text/rulebook';

const entries = rulebook.chapters.flatMap((chapter) => chapter.entries);

test('every rule that the table, a chart or another entry cites has an entry', () => {
  const linked = [...JSON.stringify(entries).matchAll(/\[\[([\w-]+)\]\]/g)].map(([, id]) => id);
  const related = entries.flatMap((entry) => entry.related ?? []);
  expect(linked).not.toEqual([]);
  expect(entries.map((entry) => entry.id)).toEqual(
    expect.arrayContaining([...RULE_IDS, ...linked, ...related, rulebook.firstGame, 'digimon-deck']),
  );
});

test('the open points are marked as unconfirmed', () =>
  expect(entries.filter((entry) => entry.unconfirmed).map((entry) => entry.id)).toEqual(
    expect.arrayContaining(['digimon-burst', 'digimon-delete']),
  ));
