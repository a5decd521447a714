// Writes to the browser's database that happen whole or not at all.
import type { IDBPTransaction } from 'idb';
import { withDatabase } from './database.ts';

export type Transaction = IDBPTransaction<unknown, string[], 'readwrite'>;

/** Resolves once the work is stored. Rejects with a StorageError when storage is full or blocked. */
export const transact = <Result>(
  stores: string[],
  work: (transaction: Transaction) => Promise<Result>,
): Promise<Result> =>
  withDatabase(async (database) => {
    const transaction = database.transaction(stores, 'readwrite');
    const working = work(transaction).catch((error: unknown) => {
      // A failed request has aborted it already, but a throw between requests has not.
      if (!transaction.error) transaction.abort();
      throw transaction.error ?? error;
    });
    return (await Promise.all([working, transaction.done]))[0];
  });
