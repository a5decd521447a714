// The maps of a series, such as puzzles, that have been won in this browser.
import { withDatabase } from '../../kit/database.ts';
import type { Transaction } from '../../kit/transaction.ts';

export const SOLVED_STORE = 'solvedMaps';

export const addSolved = (transaction: Transaction, game: string, map: string): Promise<unknown> =>
  transaction.objectStore(SOLVED_STORE).put({ format: 1, game, map });

/** Their ids. There are none where storage is blocked. */
export const solvedMaps = (game: string): Promise<string[]> =>
  withDatabase((database) => database.getAllKeys(SOLVED_STORE, IDBKeyRange.bound([game], [game, []]))).then(
    (keys) => keys.map((key) => (key as string[])[1]!),
    () => [],
  );
