import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from 'idb';

export interface Schema extends DBSchema {
  matches: { key: string; value: unknown; indexes: { touchedAt: number } };
  /** By game and position in its history. */
  touches: { key: [string, number]; value: unknown };
  /** Cards and decks, opaque here. They share the database so that a backup is restored in one transaction. */
  library: { key: string; value: unknown };
}

export type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, StoreNames<Schema>[], Mode>;

/** An open that is blocked, or that Safari forgets, never answers. */
const OPEN_WITHIN_MS = 15_000;

let connection: Promise<IDBPDatabase<Schema>> | undefined;

/** Lets go of the connection, so that the next use opens a fresh one. Transactions under way still finish. */
export function disconnect(): void {
  void connection?.then((db) => db.close()).catch(() => undefined);
  connection = undefined;
}

function connect(): Promise<IDBPDatabase<Schema>> {
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<IDBPDatabase<Schema>>((resolve, reject) => {
    timer = setTimeout(() => reject(new Error('The database did not open')), OPEN_WITHIN_MS);
    openDB<Schema>('tableside', 1, {
      upgrade(db) {
        db.createObjectStore('matches', { keyPath: 'id' }).createIndex('touchedAt', 'touchedAt');
        db.createObjectStore('touches');
        db.createObjectStore('library');
      },
      blocking: disconnect,
      terminated: disconnect,
    }).then(resolve, reject);
  }).finally(() => clearTimeout(timer));
}

/** Rejects where IndexedDB is unavailable, and tries afresh on the next call. */
export const database = (): Promise<IDBPDatabase<Schema>> =>
  (connection ??= connect().catch((error: unknown) => {
    connection = undefined;
    throw error;
  }));

/** Runs `work` as one transaction, which counts only once committed: a full disk shows itself that late. */
export async function transact<Mode extends 'readonly' | 'readwrite', T>(
  mode: Mode,
  work: (tx: Transaction<Mode>) => Promise<T>,
  options?: IDBTransactionOptions,
): Promise<T> {
  const db = await database();
  let tx: Transaction<Mode> | undefined;
  try {
    tx = db.transaction<StoreNames<Schema>[], Mode>(['matches', 'touches', 'library'], mode, options);
    tx.done.catch(() => undefined);
    const result = await work(tx);
    if (mode === 'readwrite') await tx.done;
    return result;
  } catch (error) {
    try {
      tx?.abort();
    } catch {
      // It has aborted by itself.
    }
    // A phone may have dropped the connection in the background, and says so only by failing.
    disconnect();
    throw error;
  }
}
