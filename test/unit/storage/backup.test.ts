import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { everythingStored, newDevice, playable, played, reopen, saved, takeDatabaseAway } from './tally';
import { LIMITS, readBackup, writeBackup } from '../../../src/storage/backup';
import { database } from '../../../src/storage/database';
import { listMatches } from '../../../src/storage/matches';
import { pack } from '../../../src/storage/packing';
import { restore } from '../../../src/storage/restoring';

const V1 = readFileSync(new URL('backup-v1.json', import.meta.url), 'utf8');
const EXTRAS = { library: { shelf: 1 }, bookmarks: ['slayer'] };
const exportAll = async () => (await writeBackup({ extras: async () => EXTRAS }, playable)).text;
const read = (text) => readBackup(new Blob([text]), playable);
const importText = async (text) => restore((await read(text)).games, []);
const totals = async () => (await listMatches()).games.map(({ summary }) => summary.turn).toSorted((a, b) => a - b);
function edited(edit) {
  const backup = JSON.parse(V1);
  edit(backup);
  return JSON.stringify(backup);
}

test('a version 1 backup is read, with its names, log and redo', async () => {
  expect(await importText(V1)).toMatchObject({ added: 1 });
  const match = await reopen('first-game');
  expect([match.state().total, match.details().names.p1]).toEqual([3, '勝太']);
  expect(await match.log()).toHaveLength(3);
  match.redo();
  expect(match.state().total).toBe(7);
});

test('a backup that an editor has indented and given a byte order mark reads the same', async () => {
  expect(await read(`\uFEFF${JSON.stringify(JSON.parse(V1), null, 4).replaceAll('\n', '\r\n')}`)).toEqual(
    await read(V1),
  );
});

test('everything moves to a new device, and importing twice adds nothing', async () => {
  const match = await played(40);
  await played(2);
  const [log, text] = [await match.log(), await exportAll()];
  newDevice();
  expect(await read(text)).toMatchObject(EXTRAS);
  expect(await importText(text)).toMatchObject({ added: 2 });
  expect(await importText(text)).toMatchObject({ added: 0, known: 2 });
  expect(await (await reopen(match.id)).log()).toEqual(log);
});

test('one game is exported alone', async () => {
  const { id } = await played(1);
  await played(2);
  expect((await read((await writeBackup({ id }, playable)).text)).games.map(({ record }) => record.id)).toEqual([id]);
});

test('an older backup leaves a game alone, and a later one brings it up to date', async () => {
  const match = await played(1);
  const older = await exportAll();
  match.play(1);
  await saved();
  const later = await exportAll();
  expect(await importText(older)).toMatchObject({ known: 1 });
  newDevice();
  await importText(older);
  expect(await importText(later)).toMatchObject({ updated: 1 });
  expect(await totals()).toEqual([2]);
});

test('a game played on differently on two devices is kept twice, and only twice', async () => {
  const match = await played(2);
  const text = await exportAll();
  match.undo();
  match.play(50);
  await saved();
  expect(await importText(text)).toMatchObject({ forked: 1 });
  expect(await importText(text)).toMatchObject({ forked: 0, known: 1 });
  expect(await totals()).toEqual([2, 51]);
});

test('an import that fails at its last write changes nothing', async () => {
  await played(1);
  const before = await everythingStored();
  const { games } = await read(V1);
  await expect(restore(games, [['cannot be stored', () => {}]])).rejects.toThrow();
  expect(await everythingStored()).toEqual(before);
});

test('an unreadable game goes into the export and does not spoil its import', async () => {
  const { id } = await played(1);
  await played(2);
  await (await database()).put('touches', 'ruined', [id, 1]);
  await (await database()).put('matches', { id: 'future', format: 9 });
  const text = await exportAll();
  expect(JSON.parse(text).games).toHaveLength(3);
  expect(await read(text)).toMatchObject({ games: [{ record: { summary: { turn: 2 } } }], skipped: 2 });
});

test('with the database gone, export holds the unsaved game and says that it is not everything', async () => {
  const match = await played(5);
  takeDatabaseAway();
  match.play(10);
  const { text, complete } = await writeBackup({ id: match.id }, playable);
  expect(complete).toBe(false);
  vi.restoreAllMocks();
  await saved();
  newDevice();
  await importText(text);
  expect((await reopen(match.id)).state().total).toBe(15);
});

test.each([
  ['an empty file', '', 'foreign'],
  ['another app’s JSON', '{"players":[]}', 'foreign'],
  ['a file cut short', V1.slice(0, -40), 'damaged'],
  ['a file with no games list', edited((it) => delete it.games), 'damaged'],
  ['a bookmark that is no id', edited((it) => (it.bookmarks = [7])), 'damaged'],
  ['a newer file', edited((it) => (it.version = 2)), 'newer'],
  ['a newer game', edited((it) => (it.games[0].record.format = 2)), 'newer'],
  ['a cursor past the end', edited((it) => (it.games[0].record.cursor = 9)), 'damagedGame'],
  ['a history with one letter changed', V1.replace(/("history": ".{60})./, '$1_'), 'damagedGame'],
])('%s is refused by its cause', async (_, text, fault) => {
  expect((await read(text)).fault).toBe(fault);
});

test('a file over the limit is refused unread, and a history over the limit half unpacked', async () => {
  expect(await readBackup({ size: LIMITS.fileMB * 1e6 + 1 }, playable)).toEqual({ fault: 'oversized' });
  const history = await pack('a'.repeat(LIMITS.gameMB * 1e6));
  expect(await read(edited((it) => (it.games[0].history = history)))).toEqual({ fault: 'unpacksOversized' });
});
