// The smallest game, and a fresh database for each test.
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { createRoot } from 'solid-js';
import { afterEach, beforeEach, expect, vi } from 'vitest';
import { against, FINE } from '../../../src/core/rules';
import { runMatch } from '../../../src/match/match';
import { beginning, createMatch, findMatch, openFound } from '../../../src/match/open';
import { database, disconnect } from '../../../src/storage/database';
import { readTouch } from '../../../src/storage/records';
import { saveState, setClash } from '../../../src/storage/saving';

export const rules = {
  check: (_, by) => (by < 0 ? against('1', { key: 'down' }) : FINE),
  apply: ({ total }, by) => ({ state: { total: total + by }, happened: [{ key: 'added', values: { by } }] }),
  read: (data) => (Number.isInteger(data?.total) ? { total: data.total } : undefined),
  summary: ({ total }) => ({ first: 'p1', turn: total }),
};
export const playable = async (record, touch) => record.game === 'tally' && Boolean(readTouch(touch, rules.read));

const open = [];
export const run = (opened) => createRoot((dispose) => (open.push(dispose), runMatch(rules, opened)));
export const reopen = async (id) => run(openFound(rules, await findMatch(id)));
export const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 5 });
export const saved = () => until(() => expect(saveState()).toBe('saved'));

/** A number is played; `undo` and `redo` are called. */
export const make = (match, move) => (typeof move === 'number' ? match.play(move) : match[move]());

export function start(about = {}) {
  return run(createMatch(rules, beginning({ total: 0 }), { game: 'tally', ...about }));
}

export async function played(touches, about) {
  const match = start(about);
  for (let n = 0; n < touches; n++) match.play(1);
  await saved();
  return match;
}

export async function everythingStored() {
  const db = await database();
  return Promise.all(['matches', 'touches', 'library'].map((store) => db.getAll(store)));
}

export function newDevice() {
  disconnect();
  globalThis.indexedDB = new IDBFactory();
}

/** Returns a function that brings the database back. */
export function takeDatabaseAway() {
  disconnect();
  const spy = vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('Blocked', 'SecurityError');
  });
  return () => spy.mockRestore();
}

beforeEach(newDevice);
afterEach(async () => {
  vi.restoreAllMocks();
  await saved();
  for (const dispose of open.splice(0)) dispose();
  setClash(undefined);
});
