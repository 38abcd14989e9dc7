// The backup file. docs/backup.md describes the format.
import * as v from 'valibot';
import { listMatches, readMatch } from './matches';
import { pack, parseJson, unpack } from './packing';
import { isNewer, type MatchRecord, readRecord } from './records';

const APP = 'tableside';
const VERSION = 1;
export const LIMITS = { fileMB: 100, gameMB: 64, unpackedMB: 500 };
const MB = 1e6;

/** Whether this version can play on from that touch. The games know; storage does not. */
export type Playable = (record: MatchRecord, touch: unknown) => Promise<boolean>;

const ENTRY = v.object({ record: v.unknown(), history: v.string(), unreadable: v.optional(v.boolean()) });
const HEAD = v.object({ app: v.literal(APP), version: v.number() });
const BACKUP = v.object({ version: v.literal(VERSION), games: v.array(ENTRY), library: v.optional(v.unknown()) });

async function entryFor(id: string, playable: Playable): Promise<v.InferOutput<typeof ENTRY> | undefined> {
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

export interface Written {
  text: string;
  /** False when something stored could not be reached, and so is not in the file. */
  complete: boolean;
}

/** One game, or with `library` every game and the card library. */
export async function writeBackup(
  what: { id: string } | { library: () => Promise<unknown> },
  playable: Playable,
): Promise<Written> {
  const shelf = await listMatches();
  let { complete } = shelf;
  const missed = (): undefined => void (complete = false);
  const games = [];
  for (const { id } of 'id' in what ? [what] : [...shelf.games, ...shelf.unreadable]) {
    const entry = await entryFor(id, playable).catch(missed);
    if (entry) games.push(entry);
  }
  const library = 'library' in what ? await what.library().catch(missed) : undefined;
  return { text: JSON.stringify({ app: APP, version: VERSION, exportedAt: new Date(), games, library }), complete };
}

export interface BackedUpGame {
  record: MatchRecord;
  /** The touches as JSON, which takes far less memory than they do. */
  history: string;
}

export interface Backup {
  games: BackedUpGame[];
  /** Games that were unreadable when they were exported, and still are. */
  skipped: number;
  library?: unknown;
}

export type Refusal =
  | { fault: 'oversized' | 'unpacksOversized' | 'foreign' | 'newer' | 'damaged' }
  /** `n` counts games from 1. */
  | { fault: 'damagedGame'; n: number };

/** Checks the whole file and stores nothing. */
export async function readBackup(file: Blob, playable: Playable): Promise<Backup | Refusal> {
  if (file.size > LIMITS.fileMB * MB) return { fault: 'oversized' };
  const text = await file.text();
  const data = parseJson(text);
  if (!v.is(HEAD, data)) return { fault: /"app"\s*:\s*"tableside"/.test(text.slice(0, 200)) ? 'damaged' : 'foreign' };
  if (data.version > VERSION) return { fault: 'newer' };
  const { success, output } = v.safeParse(BACKUP, data);
  if (!success) return { fault: 'damaged' };

  const games: BackedUpGame[] = [];
  let room = LIMITS.unpackedMB * MB;
  for (const [index, entry] of output.games.entries()) {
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
        games.push({ record, history: history.json });
        continue;
      }
    }
    if (!entry.unreadable) return isNewer(entry.record) ? { fault: 'newer' } : { fault: 'damagedGame', n: index + 1 };
  }
  return { games, skipped: output.games.length - games.length, library: output.library };
}
