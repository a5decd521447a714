// Runs the migrations. Kysely's own migrator takes a session lock, which a pooler does not keep, orders what has run by the
// clock, and cannot join a restore's transaction. Its table is kept, since databases already have it.
import { sql } from 'kysely';
import { type Database, migrations } from './schema.ts';

export const MIGRATION_TABLE = 'kysely_migration';

/** Oldest first. */
export const VERSIONS = Object.keys(migrations('blob')).sort();

/** Any number would do. This is the one that Kysely's migrator takes. */
const LOCK_ID = '3853314791062309107';

/** The last migration that has run, if any has. Throws if this release does not know it. */
export async function versionOf(db: Database, isPostgres: boolean): Promise<string | undefined> {
  const lookUp = isPostgres
    ? sql`select 1 where to_regclass(${MIGRATION_TABLE}) is not null`
    : sql`select 1 from sqlite_master where name = ${MIGRATION_TABLE}`;
  if (!(await lookUp.execute(db)).rows.length) return undefined;
  const { rows } = await sql<{ name: string }>`select name from ${sql.table(MIGRATION_TABLE)} order by name`.execute(
    db,
  );
  if (rows.some(({ name }) => !VERSIONS.includes(name))) throw new Error('it was written by a newer Rumpus');
  return rows.at(-1)?.name;
}

/** Call it in a transaction. */
export async function migrateTo(db: Database, isPostgres: boolean, target: string): Promise<void> {
  if (isPostgres) await sql`select pg_advisory_xact_lock(${sql.raw(LOCK_ID)})`.execute(db);
  await sql`create table if not exists ${sql.table(MIGRATION_TABLE)} (
    name varchar(255) not null primary key, "timestamp" varchar(255) not null)`.execute(db);
  // Any earlier, PostgreSQL could still remember the table as missing, from before another process's migration.
  const version = (await versionOf(db, isPostgres)) ?? '';
  for (const name of VERSIONS.filter((each) => each > version && each <= target)) {
    for (const statement of migrations(isPostgres ? 'bytea' : 'blob')[name]!) await sql.raw(statement).execute(db);
    await sql`insert into ${sql.table(MIGRATION_TABLE)} values (${name}, ${new Date().toISOString()})`.execute(db);
  }
}

/** One transaction. It writes nothing to a database that is up to date. */
export async function migrate(db: Database, isPostgres: boolean): Promise<void> {
  const latest = VERSIONS.at(-1)!;
  if ((await versionOf(db, isPostgres)) !== latest)
    await db.transaction().execute((trx) => migrateTo(trx, isPostgres, latest));
}
