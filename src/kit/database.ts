// The browser's database, for whatever someone has played or made. Each record has a `format`, and the module that
// owns a store checks its records as it reads them.
import { type IDBPDatabase, openDB } from 'idb';

const NAME = 'rumpus';
const VERSION = 2;

/** Every store, with the field that is its key and the fields that it is indexed by. */
const STORES: Record<string, { key: string | string[]; indexes?: string[] }> = {
  designs: { key: 'id' },
  designVersions: { key: ['designId', 'version'] },
  labRuns: { key: 'id', indexes: ['game'] },
  labFigures: { key: 'id' },

  soloSaves: { key: 'id' },
  soloSaveParts: { key: ['save', 'name'] },
  soloResults: { key: 'id', indexes: ['endedAt'] },
  soloReplays: { key: 'id' },
  sentResults: { key: 'id' },
  sentReplays: { key: 'id' },
  soloOptions: { key: 'game' },
  solvedMaps: { key: ['game', 'map'] },
  dailyScores: { key: ['game', 'date', 'profile'] },

  syncBases: { key: 'id' },
};

export type Database = IDBPDatabase;

/** Its message is for the player. */
export class StorageError extends Error {}

const FULL = "This browser's storage is full, so Rumpus cannot save here.";
const BLOCKED = 'This browser does not let Rumpus save anything here.';

let opening: Promise<Database> | undefined;

const forget = (): void => {
  opening = undefined;
};

function open(): Promise<Database> {
  return openDB(NAME, VERSION, {
    upgrade(database) {
      for (const [name, { key, indexes = [] }] of Object.entries(STORES)) {
        if (database.objectStoreNames.contains(name)) continue;
        const store = database.createObjectStore(name, { keyPath: key });
        for (const index of indexes) store.createIndex(index, index);
      }
    },
    // A tab with a newer release wants to migrate the database.
    blocking() {
      void opening?.then((database) => database.close());
      forget();
    },
    terminated: forget,
  });
}

/** Works in a page and in a worker. Rejects with a StorageError when storage is full or blocked. */
export async function withDatabase<Result>(work: (database: Database) => Promise<Result>): Promise<Result> {
  let database: Database;
  try {
    opening ??= open();
    database = await opening;
  } catch (cause) {
    forget();
    throw new StorageError(BLOCKED, { cause });
  }
  try {
    return await work(database);
  } catch (cause) {
    if (!(cause instanceof DOMException)) throw cause;
    throw new StorageError(cause.name === 'QuotaExceededError' ? FULL : BLOCKED, { cause });
  }
}
