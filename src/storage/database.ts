import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { MatchRecord, Touch } from './records';

export interface Schema extends DBSchema {
  matches: { key: string; value: MatchRecord; indexes: { touchedAt: number } };
  /** By game and position in its history. */
  touches: { key: [string, number]; value: Touch };
  /** Cards and decks, opaque here. They share the database so that a backup is restored in one transaction. */
  library: { key: string; value: unknown };
}

let connection: Promise<IDBPDatabase<Schema>> | undefined;

/** Lets go of the connection, so that the next use opens a fresh one. Transactions under way still finish. */
export function disconnect(): void {
  void connection?.then((db) => db.close()).catch(() => undefined);
  connection = undefined;
}

async function connect(): Promise<IDBPDatabase<Schema>> {
  return openDB<Schema>('tableside', 1, {
    upgrade(db) {
      db.createObjectStore('matches', { keyPath: 'id' }).createIndex('touchedAt', 'touchedAt');
      db.createObjectStore('touches');
      db.createObjectStore('library');
    },
    blocking: disconnect,
    terminated: disconnect,
  });
}

/** Rejects where IndexedDB is unavailable, and tries afresh on the next call. */
export const database = (): Promise<IDBPDatabase<Schema>> =>
  (connection ??= connect().catch((error: unknown) => {
    connection = undefined;
    throw error;
  }));
