import { database } from './database';

export const kept = async (key: string): Promise<unknown> => (await database()).get('library', key);

export const keptKeys = async (): Promise<string[]> => (await database()).getAllKeys('library');

/** Reads and writes in one transaction, so that two tabs cannot lose each other's change. Undefined deletes. */
export async function change(key: string, next: (now: unknown) => unknown): Promise<void> {
  const tx = (await database()).transaction('library', 'readwrite', { durability: 'strict' });
  const write = async (): Promise<void> => {
    const value = next(await tx.store.get(key));
    await (value === undefined ? tx.store.delete(key) : tx.store.put(value, key));
  };
  await Promise.all([write(), tx.done]);
}
