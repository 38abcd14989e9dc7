import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { make, played, reopen, rules, run, saved, start, takeDatabaseAway, until } from './tally';
import { findMatch, openFound, openTool } from '../../../src/match/open';
import { database } from '../../../src/storage/database';
import { deleteMatch } from '../../../src/storage/deleting';
import { latestMatch, listMatches } from '../../../src/storage/matches';
import { clash, saveState } from '../../../src/storage/saving';

const total = (match) => match.state().total;
const notSaving = () => until(() => expect(saveState()).toBe('failing'));

test('a game reopened after every touch matches one that never closed', async () => {
  const move = fc.constantFrom('undo', 'redo', 1, 2, 3);
  await fc.assert(
    fc.asyncProperty(fc.array(move, { minLength: 10, maxLength: 25 }), async (moves) => {
      const steady = start();
      let twin = start();
      for (const it of moves) {
        make(steady, it);
        make(twin, it);
        await saved();
        twin = await reopen(twin.id);
        expect([twin.state(), twin.undoable(), twin.redoable()]).toEqual([
          steady.state(),
          steady.undoable(),
          steady.redoable(),
        ]);
      }
      expect(await twin.log()).toEqual(await steady.log());
    }),
    { seed: 5, numRuns: 12 },
  );
});

test('opening a long game reads only the touch on screen and its neighbours', async () => {
  const { id } = await played(300);
  expect([...(await findMatch(id)).touches.keys()]).toEqual([299, 300]);
});

test('undo takes every touch, however fast, and play waits its turn', async () => {
  const match = await reopen((await played(100)).id);
  for (let n = 0; n < 70; n++) match.undo();
  match.play(1000);
  await until(() => expect(total(match)).toBe(1030));
  expect(match.redoable()).toBeUndefined();
  expect(await match.log()).toHaveLength(32);
});

test('undoing until a state is found is one move that redo walks back', async () => {
  const match = await reopen((await played(60)).id);
  await match.undoUntil((state) => state.total === 5);
  expect(total(match)).toBe(5);
  match.redo();
  expect(total(match)).toBe(6);
});

test('a move against the rules waits for "a card allows it", which is logged', async () => {
  const match = start();
  match.play(-1);
  expect([total(match), match.warning().rule]).toEqual([0, '1']);
  match.allow();
  expect([total(match), match.warning()]).toEqual([-1, undefined]);
  expect((await match.log()).at(-1).happened.map(({ key }) => key)).toEqual(['added', 'log.allowed']);
});

test('a stale tab cannot overwrite, and takes up the newer game', async () => {
  const ahead = await played(1);
  const stale = await reopen(ahead.id);
  ahead.play(10);
  await saved();
  stale.play(100);
  await until(() => expect(total(stale)).toBe(11));
  expect(clash()).toBe('dropped');
  expect(total(await reopen(ahead.id))).toBe(11);
});

test('play that piled up unsaved is kept as a copy when another tab went ahead', async () => {
  const ahead = await played(1);
  const stale = await reopen(ahead.id);
  ahead.play(10);
  await saved();
  const bringBack = takeDatabaseAway();
  stale.play(100);
  stale.play(100);
  await notSaving();
  bringBack();
  await saved();
  expect((await listMatches()).games.map(({ summary }) => summary.turn).toSorted((a, b) => a - b)).toEqual([11, 201]);
  expect(clash()).toBe('copied');
});

test('a game starts and plays with no database, and is stored once there is one', async () => {
  const bringBack = takeDatabaseAway();
  const match = start();
  match.play(1);
  match.play(2);
  match.undo();
  await notSaving();
  expect((await latestMatch()).id).toBe(match.id);
  expect(total(await reopen(match.id))).toBe(1);
  bringBack();
  await saved();
  expect(await (await database()).count('touches')).toBe(3);
});

test('a tool opened with no database does not replace what was stored', async () => {
  const tool = async () => run(await openTool(rules, { game: 'tally', tool: 'sum' }, () => ({ total: 0 })));
  (await tool()).play(7);
  await saved();
  const bringBack = takeDatabaseAway();
  (await tool()).play(1);
  await notSaving();
  bringBack();
  await saved();
  const again = await tool();
  expect(total(again)).toBe(1);
  again.undo();
  expect(total(again)).toBe(7);
  expect(await latestMatch()).toBeUndefined();
});

test('a write that fails half way stores nothing of its touch', async () => {
  const match = await played(2);
  const { put } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...args) {
    if (this.name === 'matches') throw new DOMException('Full', 'QuotaExceededError');
    return put.apply(this, args);
  });
  match.play(1);
  await until(() => expect(saveState()).toBe('full'));
  expect(await (await database()).count('touches')).toBe(3);
});

test('undo passes over a damaged touch', async () => {
  const { id } = await played(3);
  await (await database()).put('touches', { happened: [], state: 'ruined' }, [id, 2]);
  const match = await reopen(id);
  match.undo();
  await until(() => expect(total(match)).toBe(1));
});

test('a damaged tool is kept, and a fresh one opens', async () => {
  const db = await database();
  await db.put('matches', { id: 'tally/sum/1', format: 1 });
  const tool = run(await openTool(rules, { game: 'tally', tool: 'sum' }, () => ({ total: 4 })));
  await saved();
  expect(total(tool)).toBe(4);
  expect(await db.get('matches', 'tally/sum/1')).toEqual({ id: 'tally/sum/1', format: 1 });
});

test('a game from a newer version is refused as such, and never overwritten', async () => {
  const match = await played(1);
  const db = await database();
  const record = await db.get('matches', match.id);
  await db.put('matches', { ...record, format: 2 });
  expect(openFound(rules, await findMatch(match.id)).why).toBe('newer');
  match.play(1);
  await notSaving();
  expect((await (await database()).get('matches', match.id)).format).toBe(2);
  await (await database()).put('matches', record);
});

test('deleting frees the whole game, and undo puts it back', async () => {
  const { id } = await played(3);
  const undo = await deleteMatch(id);
  expect([(await listMatches()).games, await (await database()).count('touches')]).toEqual([[], 0]);
  await undo();
  expect(await (await reopen(id)).log()).toHaveLength(4);
});

test('a game whose storage was cleared under it is stored again from the next touch', async () => {
  const match = await played(3);
  await deleteMatch(match.id);
  match.undo();
  await saved();
  expect(total(await reopen(match.id))).toBe(2);
});
