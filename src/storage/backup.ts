// The backup file. docs/backup.md describes the format.
import * as v from 'valibot';
import { transact } from './database';
import { listMatches, readMatch } from './matches';
import { pack, parseJson, unpack } from './packing';
import { isNewer, type MatchRecord, readRecord } from './records';
import { drafts } from './saving';
import { getPacked, isPacked, type PackedGame, packedGame } from './touches';

const APP = 'tableside';
const VERSION = 1;
export const LIMITS = { fileMB: 100, gameMB: 64, unpackedMB: 500 };
const MB = 1e6;

/** Whether this version can play on from that touch. The games know; storage does not. */
export type Playable = (record: MatchRecord, touch: unknown) => Promise<boolean>;

const ENTRY = v.object({ record: v.unknown(), history: v.string(), unreadable: v.optional(v.boolean()) });
const HEAD = v.object({ app: v.literal(APP), version: v.number() });
const BACKUP = v.object({
  version: v.literal(VERSION),
  games: v.array(ENTRY),
  library: v.optional(v.unknown()),
  bookmarks: v.optional(v.array(v.pipe(v.string(), v.regex(/^\S{1,200}$/)))),
});

type Entry = v.InferOutput<typeof ENTRY>;
/** What a whole backup holds beside the games. */
export type Extras = Pick<v.InferOutput<typeof BACKUP>, 'library' | 'bookmarks'>;
/** Hears how much is done, from 0 to 1. */
export type Progress = (share: number) => void;

/** A game that is stored packed, and has no play that is still to be saved. */
const packedEntry = (id: string): Promise<{ record: MatchRecord; history: string; shown: unknown } | undefined> =>
  transact('readonly', async (tx) => {
    const [stored, history] = await Promise.all([tx.objectStore('matches').get(id), getPacked(tx, id)]);
    const record = readRecord(stored);
    if (!record || !history || !isPacked(stored) || drafts.has(id)) return undefined;
    return { record, history, shown: await tx.objectStore('touches').get([id, record.cursor]) };
  });

async function entryFor(id: string, playable: Playable): Promise<Entry | undefined> {
  const ready = await packedEntry(id).catch(() => undefined);
  // One damaged history would have the whole file refused.
  if (ready && (await playable(ready.record, ready.shown)) && 'json' in (await unpack(ready.history, Infinity)))
    return { record: ready.record, history: ready.history };
  const found = await readMatch(id);
  if (!found) return undefined;
  const history = await pack([...found.touches.values()]);
  const record = readRecord(found.record);
  if (!record || !(await playable(record, found.touches.get(record.cursor))))
    return { record: found.record, history, unreadable: true };
  // While the database is away, only the touches in memory can be had.
  const positions = [...found.touches.keys()];
  return { record: { ...record, cursor: positions.indexOf(record.cursor), length: positions.length }, history };
}

/** Games that are read side by side, so that none waits for the database alone. */
const AT_ONCE = 8;

export interface Written {
  text: string;
  /** False when something stored could not be reached, and so is not in the file. */
  complete: boolean;
}

/** One game, or every game with the extras. */
export async function writeBackup(
  what: { id: string } | { extras: () => Promise<Extras> },
  playable: Playable,
  progress?: Progress,
): Promise<Written> {
  const shelf = await listMatches();
  let { complete } = shelf;
  const missed = (): undefined => void (complete = false);
  const wanted = 'id' in what ? [what] : [...shelf.games, ...shelf.unreadable];
  const games: Entry[] = [];
  for (let done = 0; done < wanted.length; done += AT_ONCE) {
    progress?.(done / wanted.length);
    const entries = wanted.slice(done, done + AT_ONCE).map(({ id }) => entryFor(id, playable).catch(missed));
    games.push(...(await Promise.all(entries)).filter((entry) => entry !== undefined));
  }
  const extras = 'extras' in what ? await what.extras().catch(missed) : undefined;
  return { text: JSON.stringify({ app: APP, version: VERSION, exportedAt: new Date(), games, ...extras }), complete };
}

export interface Backup extends Extras {
  games: PackedGame[];
  /** Games that were unreadable when they were exported, and still are. */
  skipped: number;
}

export type Refusal =
  | { fault: 'oversized' | 'unpacksOversized' | 'foreign' | 'newer' | 'damaged' }
  /** `n` counts games from 1. */
  | { fault: 'damagedGame'; n: number };

/** Checks the whole file and stores nothing. */
export async function readBackup(file: Blob, playable: Playable, progress?: Progress): Promise<Backup | Refusal> {
  if (file.size > LIMITS.fileMB * MB) return { fault: 'oversized' };
  const text = await file.text();
  const data = parseJson(text);
  if (!v.is(HEAD, data)) return { fault: /"app"\s*:\s*"tableside"/.test(text.slice(0, 200)) ? 'damaged' : 'foreign' };
  if (data.version > VERSION) return { fault: 'newer' };
  const { success, output } = v.safeParse(BACKUP, data);
  if (!success) return { fault: 'damaged' };

  const games: PackedGame[] = [];
  let room = LIMITS.unpackedMB * MB;
  for (const [index, entry] of output.games.entries()) {
    progress?.(index / output.games.length);
    const history = await unpack(entry.history, Math.min(room, LIMITS.gameMB * MB));
    if ('fault' in history && history.fault === 'oversized') return { fault: 'unpacksOversized' };
    const record = readRecord(entry.record);
    if (record && !record.tool && 'json' in history) {
      room -= history.bytes;
      const touches = parseJson(history.json);
      if (
        Array.isArray(touches) &&
        touches.length === record.length &&
        (await playable(record, touches[record.cursor]))
      ) {
        games.push(packedGame(record, entry.history, touches));
        continue;
      }
    }
    if (!entry.unreadable) return isNewer(entry.record) ? { fault: 'newer' } : { fault: 'damagedGame', n: index + 1 };
  }
  return { games, skipped: output.games.length - games.length, library: output.library, bookmarks: output.bookmarks };
}
