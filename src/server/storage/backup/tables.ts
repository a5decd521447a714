// Reads and writes whole tables, a few rows at a time, for backups.
import { sql } from 'kysely';
import type { Database, Tables } from '../schema.ts';

/** Every table, with its primary key. One that is added to the schema and not here is a type error. */
const KEYS: { [Table in keyof Tables]: (keyof Tables[Table])[] } = {
  processes: ['id'],
  rooms: ['code'],
  pages: ['room', 'match', 'place'],
  checkpoints: ['room', 'match'],
  matches: ['id'],
  profiles: ['id'],
  transfers: ['code'],
  evenings: ['id'],
  history: ['profile', 'id'],
  records: ['profile', 'game'],
  synced_items: ['profile', 'id'],
  daily_scores: ['game', 'day', 'profile'],
};

export type TableName = keyof Tables;
export type Row = Record<string, string | number | Uint8Array | null>;

export const TABLE_NAMES = Object.keys(KEYS) as TableName[];

/** A row may hold a replay of many megabytes. */
const ROWS_IN_A_BATCH = 32;

/** The tables that a database has. An older one has fewer. */
export async function tablesIn(db: Database, isPostgres: boolean): Promise<TableName[]> {
  const listing = isPostgres
    ? sql<{ name: string }>`select tablename as name from pg_tables where schemaname = any(current_schemas(false))`
    : sql<{ name: string }>`select name from sqlite_master where type = 'table'`;
  const { rows } = await listing.execute(db);
  return TABLE_NAMES.filter((table) => rows.some(({ name }) => name === table));
}

export async function countOf(db: Database, table: TableName): Promise<number> {
  return (await sql<{ count: number }>`select count(*) as count from ${sql.table(table)}`.execute(db)).rows[0]!.count;
}

export async function* rowsOf(db: Database, table: TableName): AsyncGenerator<Row> {
  const columns: string[] = KEYS[table];
  const key = sql.join(columns.map((column) => sql.ref(column)));
  for (let after = sql`1 = 1`; ; ) {
    const query = sql<Row>`select * from ${sql.table(table)} where ${after} order by ${key} limit ${ROWS_IN_A_BATCH}`;
    const { rows } = await query.execute(db);
    yield* rows;
    if (rows.length < ROWS_IN_A_BATCH) return;
    after = sql`(${key}) > (${sql.join(columns.map((column) => rows.at(-1)![column]))})`;
  }
}

export async function insertRow(db: Database, table: TableName, row: Row): Promise<void> {
  await db.insertInto(table).values(row).execute();
}
