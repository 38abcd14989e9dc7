import { expect, test } from 'vitest';
import { readerScenarios } from '../../../src/games/duel-masters/text/reader-scenarios';
import rulebook from '../../../src/games/duel-masters/text/rulebook';
import { scenarios } from '../../../src/games/duel-masters/text/scenarios';

test('every ruling that can be played has "Try it", and every "Try it" opens its own ruling', () => {
  const tools = {
    ...Object.fromEntries(Object.keys(readerScenarios).map((id) => [id, 'reader'])),
    ...Object.fromEntries(Object.entries(scenarios).map(([id, { tool }]) => [id, tool])),
  };
  const entries = rulebook.chapters.flatMap((chapter) => chapter.entries);
  expect(Object.fromEntries(entries.filter(({ tryIt }) => tryIt).map(({ id, tryIt }) => [id, tryIt]))).toEqual(
    Object.fromEntries(Object.entries(tools).map(([id, tool]) => [id, `#/${tool}?try=${id}`])),
  );
});
