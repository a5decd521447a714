// The tables, and the migrations that make them. A released migration is never changed: add another.
import type { ColumnDefinitionBuilder, Kysely, Migration } from 'kysely';

export interface Tables {
  /** The servers that are running. `beats` counts a server's heartbeats, and `about` is its address, as JSON. */
  processes: { id: string; about: string; beats: number };
  /** `owner` is the process that runs the room, if any does. `record` and `design` are JSON. */
  rooms: { code: string; owner: string | null; record: string | null; design: string | null; changed_at: number };
  /** The journals of the matches that rooms have on their tables. */
  pages: { room: string; match: string; place: number; bytes: Uint8Array };
  /** The newest checkpoint of each of those matches, as `v8.serialize` writes it. */
  checkpoints: { room: string; match: string; bytes: Uint8Array };
  /** Finished matches, and uploaded replays, which have no `result`. `replay` later replaces `log` and `journal`. */
  matches: {
    id: string;
    ended_at: number;
    result: string | null;
    log: string | null;
    journal: Uint8Array | null;
    replay: Uint8Array | null;
    size: number;
    evening: string | null;
  };
  profiles: { id: string; name: string; look: number };
  /** `code` is the hash of a code that transfers a profile to another browser. */
  transfers: { code: string; secret: string; expires_at: number };
  /** `summary` is JSON. */
  evenings: { id: string; room: string; started_at: number; summary: string };
  /**
   * A profile's place at an evening, as `member`, or its `solo` match, as JSON with the id of an uploaded `replay`. A row
   * with neither marks an evening that he has deleted. `final_view` is the evening when he was removed from it, as JSON.
   */
  history: {
    profile: string;
    id: string;
    at: number;
    member: number | null;
    final_view: string | null;
    solo: string | null;
    replay: string | null;
  };
  /** `record` is JSON. It is null only within the transaction that adds the row. */
  records: { profile: string; game: string; record: string | null };
  /** A copy of a browser's design, saved match or solved puzzle. `network` is a hash of the address that it counts for. */
  synced_items: {
    profile: string;
    id: string;
    stamp: string;
    network: string;
    size: number;
    changed_at: number;
    bytes: Uint8Array | null;
  };
}

export type Database = Kysely<Tables>;

async function addHistory(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
  const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.primaryKey();
  await schema
    .createTable('profiles')
    .ifNotExists()
    .addColumn('id', 'text', key)
    .addColumn('name', 'text', required)
    .addColumn('look', 'integer', required)
    .execute();
  await schema
    .createTable('transfers')
    .ifNotExists()
    .addColumn('code', 'text', key)
    .addColumn('secret', 'text', required)
    .addColumn('expires_at', 'bigint', required)
    .execute();
  await schema
    .createTable('evenings')
    .ifNotExists()
    .addColumn('id', 'text', key)
    .addColumn('room', 'text', required)
    .addColumn('started_at', 'bigint', required)
    .addColumn('summary', 'text', required)
    .execute();
  await schema
    .createTable('history')
    .ifNotExists()
    .addColumn('profile', 'text', required)
    .addColumn('id', 'text', required)
    .addColumn('at', 'bigint', required)
    .addColumn('member', 'integer')
    .addColumn('final_view', 'text')
    .addColumn('solo', 'text')
    .addColumn('replay', 'text')
    .addPrimaryKeyConstraint('history_key', ['profile', 'id'])
    .execute();
  await schema
    .createTable('records')
    .ifNotExists()
    .addColumn('profile', 'text', required)
    .addColumn('game', 'text', required)
    .addColumn('record', 'text')
    .addPrimaryKeyConstraint('records_key', ['profile', 'game'])
    .execute();
  const tables = await db.introspection.getTables();
  if (!tables.some(({ name, columns }) => name === 'matches' && columns.some((each) => each.name === 'evening')))
    await schema.alterTable('matches').addColumn('evening', 'text').execute();
  await schema.createIndex('matches_by_evening').ifNotExists().on('matches').column('evening').execute();
  await schema.createIndex('evenings_by_room').ifNotExists().on('evenings').column('room').execute();
  await schema.createIndex('history_by_age').ifNotExists().on('history').columns(['profile', 'at', 'id']).execute();
}

async function addCheckpoints({ schema }: Kysely<unknown>, blob: 'blob' | 'bytea'): Promise<void> {
  await schema
    .createTable('checkpoints')
    .ifNotExists()
    .addColumn('room', 'text', (column) => column.notNull())
    .addColumn('match', 'text', (column) => column.notNull())
    .addColumn('bytes', blob, (column) => column.notNull())
    .addPrimaryKeyConstraint('checkpoints_key', ['room', 'match'])
    .execute();
}

async function addSyncedItems({ schema }: Kysely<unknown>, blob: 'blob' | 'bytea'): Promise<void> {
  await schema
    .createTable('synced_items')
    .ifNotExists()
    .addColumn('profile', 'text', (column) => column.notNull())
    .addColumn('id', 'text', (column) => column.notNull())
    .addColumn('stamp', 'text', (column) => column.notNull())
    .addColumn('network', 'text', (column) => column.notNull())
    .addColumn('size', 'integer', (column) => column.notNull())
    .addColumn('changed_at', 'bigint', (column) => column.notNull())
    .addColumn('bytes', blob)
    .addPrimaryKeyConstraint('synced_items_key', ['profile', 'id'])
    .execute();
  await schema
    .createIndex('synced_items_by_network')
    .ifNotExists()
    .on('synced_items')
    .columns(['network', 'size'])
    .execute();
}

export const migrations = (blob: 'blob' | 'bytea'): Record<string, Migration> => ({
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
  '002': {
    async up(db) {
      await addHistory(db);
      await addCheckpoints(db, blob);
      await addSyncedItems(db, blob);
    },
  },
});
