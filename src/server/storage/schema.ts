// The tables, and the migrations that make them. A released migration is never changed: add another.
import { type Kysely, type Migration, Migrator, sql } from 'kysely';

export interface Tables {
  /** The servers that are running. Each counts `beats` up while it lives. */
  processes: { id: string; about: string; beats: number };
  /** `owner` is the process that runs the room, if any does. `record` and `design` are JSON. */
  rooms: { code: string; owner: string | null; record: string | null; design: string | null; changed_at: number };
  /** The journals of the matches that rooms have on their tables. */
  pages: { room: string; match: string; place: number; bytes: Uint8Array };
  /** Finished matches, and uploaded replays, which have no `result`. `log` and `journal` give way to `replay`. */
  matches: {
    id: string;
    ended_at: number;
    result: string | null;
    log: string | null;
    journal: Uint8Array | null;
    replay: Uint8Array | null;
    size: number;
  };
}

export type Database = Kysely<Tables>;

/** It was written by a later release. */
export class NewerDatabase extends Error {}

const migrations = (blob: 'blob' | 'bytea'): Record<string, Migration> => ({
  '001': {
    async up({ schema }) {
      await schema
        .createTable('processes')
        .ifNotExists()
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('about', 'text', (column) => column.notNull())
        .addColumn('beats', 'integer', (column) => column.notNull())
        .execute();
      await schema
        .createTable('rooms')
        .ifNotExists()
        .addColumn('code', 'text', (column) => column.primaryKey())
        .addColumn('owner', 'text')
        .addColumn('record', 'text')
        .addColumn('design', 'text')
        .addColumn('changed_at', 'bigint', (column) => column.notNull())
        .execute();
      await schema
        .createTable('pages')
        .ifNotExists()
        .addColumn('room', 'text', (column) => column.notNull())
        .addColumn('match', 'text', (column) => column.notNull())
        .addColumn('place', 'integer', (column) => column.notNull())
        .addColumn('bytes', blob, (column) => column.notNull())
        .addPrimaryKeyConstraint('pages_key', ['room', 'match', 'place'])
        .execute();
      await schema
        .createTable('matches')
        .ifNotExists()
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('ended_at', 'bigint', (column) => column.notNull())
        .addColumn('size', 'integer', (column) => column.notNull())
        .addColumn('result', 'text')
        .addColumn('log', 'text')
        .addColumn('journal', blob)
        .addColumn('replay', blob)
        .execute();
      await schema.createIndex('matches_by_age').ifNotExists().on('matches').column('ended_at').execute();
    },
  },
});

export async function migrate(db: Database, blob: 'blob' | 'bytea'): Promise<void> {
  const known = migrations(blob);
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => known } }).migrateToLatest();
  if (!error) return;
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`
    .execute(db)
    .catch(() => ({ rows: [] }));
  throw rows.some(({ name }) => !(name in known)) ? new NewerDatabase('it was written by a newer Rumpus') : error;
}
