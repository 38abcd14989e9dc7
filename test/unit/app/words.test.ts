import { expect, test } from 'vitest';

// The type checker finds a missing language. It cannot see an empty one, or a blank that one translation lost.
const sources = import.meta.glob('../../../src/**/*.{ts,tsx}', { query: '?raw', import: 'default', eager: true });
const QUOTED = String.raw`'((?:[^'\\\n]|\\.)*)'`;
const TEXT = new RegExp(String.raw`\[\s*${QUOTED},\s*${QUOTED},\s*${QUOTED},?\s*\]`, 'g');
const blanks = (text) => [...new Set(text.match(/(?<=\{)\w+(?=\})/g))].sort((a, b) => a.localeCompare(b));

test('every text says something in all three languages, with the same blanks', () => {
  const texts = Object.values(sources)
    .flatMap((source) => [...source.matchAll(TEXT)].map((found) => found.slice(1)))
    .filter((text) => /[{\p{sc=Han}\p{sc=Katakana}]/u.test(text.join()));
  expect(texts.length).toBeGreaterThan(1000);
  const faulty = texts.filter((text) => text.some((it) => !it || String(blanks(it)) !== String(blanks(text[0]))));
  expect(faulty).toEqual([]);
});
