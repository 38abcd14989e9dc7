import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import {
  everythingStored,
  make,
  newDevice,
  playable,
  played,
  reopen,
  saved,
  start,
  takeDatabaseAway,
  until,
} from './tally';
import { findMatch } from '../../../src/match/open';
import { readBackup, writeBackup } from '../../../src/storage/backup';
import { database } from '../../../src/storage/database';
import { deleteMatch } from '../../../src/storage/deleting';
import { listMatches } from '../../../src/storage/matches';
import { packRested } from '../../../src/storage/resting';
import { restore } from '../../../src/storage/restoring';
import { saveState } from '../../../src/storage/saving';
import { MOST_PACKED } from '../../../src/storage/touches';

const records = async () => (await database()).count('touches');
const totals = async (match) => (await match.log()).map(({ state }) => state.total);

function packNextDay() {
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 86_400_000);
  return packRested().finally(() => clock.mockRestore());
}

async function movedToNewDevice(id) {
  const { text } = await writeBackup({ id }, playable);
  newDevice();
  await restore((await readBackup(new Blob([text]), playable)).games, []);
  return reopen(id);
}

test('a game is packed only once it has rested, and then opens without being unpacked', async () => {
  const { id } = await played(50);
  await packRested();
  expect(await records()).toBe(51);
  await packNextDay();
  expect(await records()).toBe(3);
  const unzip = vi.spyOn(globalThis, 'DecompressionStream');
  expect([...(await findMatch(id)).touches.keys()]).toEqual([49, 50]);
  expect(unzip).not.toHaveBeenCalled();
});

test('undo and the log never unpack a very long game, whether it has rested or was imported', async () => {
  const { id } = await played(MOST_PACKED);
  await packNextDay();
  expect(await records()).toBe(MOST_PACKED + 1);
  const match = await movedToNewDevice(id);
  expect(await records()).toBe(MOST_PACKED + 1);
  for (let n = 0; n < 40; n++) match.undo();
  await until(() => expect(match.state().total).toBe(MOST_PACKED - 40));
  expect((await match.log(2)).map(({ state }) => MOST_PACKED - state.total)).toEqual([41, 40]);
});

test('a game that is packed between touches, and then backed up, matches one that never was', async () => {
  const move = fc.constantFrom('undo', 'undo', 'redo', 'pack', 1, 2, 3);
  await fc.assert(
    fc.asyncProperty(fc.array(move, { minLength: 20, maxLength: 30 }), async (moves) => {
      const steady = start();
      const { id } = start();
      for (const it of moves) if (it !== 'pack') make(steady, it);
      await saved();
      const [log, redoable] = [await steady.log(), steady.redoable()];
      for (const it of moves) {
        const twin = await reopen(id);
        await (it === 'pack' ? packNextDay() : make(twin, it));
        await saved();
      }
      const moved = await movedToNewDevice(id);
      expect([await moved.log(), moved.redoable()]).toEqual([log, redoable]);
    }),
    { seed: 5, numRuns: 12 },
  );
});

test('a touch made while its game is being packed is kept', async () => {
  const match = await played(3);
  const { pipeThrough } = ReadableStream.prototype;
  vi.spyOn(ReadableStream.prototype, 'pipeThrough').mockImplementationOnce(function (zip) {
    match.play(10);
    return pipeThrough.call(pipeThrough.call(this, zip), new TransformStream({ start: saved }));
  });
  await packNextDay();
  expect(await totals(await reopen(match.id))).toEqual([0, 1, 2, 3, 13]);
});

test('a game with a touch missing is left as it is', async () => {
  const { id } = await played(5);
  await (await database()).delete('touches', [id, 1]);
  const before = await everythingStored();
  await packNextDay();
  expect(await everythingStored()).toEqual(before);
});

test('a game whose packed history is damaged is backed up from the touches that are left', async () => {
  const { id } = await played(5);
  await packNextDay();
  const db = await database();
  await db.put('touches', (await db.get('touches', [id, -1])).slice(0, -9), [id, -1]);
  expect(await totals(await movedToNewDevice(id))).toEqual([4, 5]);
});

test('a packed game is deleted whole, and undo puts it back', async () => {
  const { id } = await played(5);
  await packNextDay();
  const undo = await deleteMatch(id);
  expect(await records()).toBe(0);
  await undo();
  expect(await totals(await movedToNewDevice(id))).toEqual([0, 1, 2, 3, 4, 5]);
});

test('unsaved play is kept as a whole copy when another tab went ahead and the game was packed', async () => {
  const ahead = await played(5);
  const stale = await reopen(ahead.id);
  ahead.play(10);
  await saved();
  await packNextDay();
  const bringBack = takeDatabaseAway();
  stale.play(100);
  await until(() => expect(saveState()).toBe('failing'));
  bringBack();
  await saved();
  const copy = (await listMatches()).games.find(({ id }) => id !== ahead.id);
  expect(await totals(await reopen(copy.id))).toEqual([0, 1, 2, 3, 4, 5, 105]);
});
