// Opens SQLite or PostgreSQL. Nothing else knows which it is.
import { Kysely, PostgresDialect, type SqliteDatabase, SqliteDialect } from 'kysely';
import { type Database, migrate } from './schema.ts';

const PATIENCE_MILLISECONDS = 5000;

export const isPostgres = (address: string): boolean => /^postgres(ql)?:\/\//i.test(address);

async function postgres(connectionString: string): Promise<PostgresDialect> {
  const { default: pg } = await import('pg');
  const pool = new pg.Pool({
    connectionString,
    max: 4,
    keepAlive: true,
    connectionTimeoutMillis: PATIENCE_MILLISECONDS,
    query_timeout: PATIENCE_MILLISECONDS,
    // A process that freezes must not hold the locks on its rooms.
    idle_in_transaction_session_timeout: PATIENCE_MILLISECONDS,
    types: {
      getTypeParser: (id, format) => (id === pg.types.builtins.INT8 ? Number : pg.types.getTypeParser(id, format)),
    },
  });
  // A lost connection also fails the query that was using it, which is where it is dealt with.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  return new PostgresDialect({ pool });
}

async function sqlite(file: string): Promise<SqliteDialect> {
  const { default: Sqlite } = await import('libsql');
  const opened = new Sqlite(file);
  const pragmas = [`busy_timeout = ${PATIENCE_MILLISECONDS}`, 'auto_vacuum = full', 'journal_mode = wal'];
  for (const pragma of [...pragmas, 'synchronous = full', 'journal_size_limit = 4000000'])
    opened.exec(`pragma ${pragma}`);
  // A libsql statement is freed only when it is collected, so each is made once.
  const statements = new Map<string, ReturnType<SqliteDatabase['prepare']>>();
  const database: SqliteDatabase = {
    close: () => opened.close(),
    prepare(text) {
      // After a failed write SQLite has rolled back by itself, and a second rollback would hide the cause.
      const wanted =
        text === 'rollback' && !opened.inTransaction ? 'select 1' : text === 'begin' ? 'begin immediate' : text;
      if (!statements.has(wanted)) statements.set(wanted, opened.prepare(wanted) as never);
      return statements.get(wanted)!;
    },
  };
  return new SqliteDialect({ database });
}

/** `address` is a PostgreSQL URL, a file, or `:memory:`. */
export async function openDatabase(address: string): Promise<Database> {
  const db: Database = new Kysely({ dialect: await (isPostgres(address) ? postgres(address) : sqlite(address)) });
  try {
    await migrate(db, isPostgres(address) ? 'bytea' : 'blob');
  } catch (error) {
    await db.destroy();
    throw error;
  }
  return db;
}

/** What both drivers take for a blob. */
export const toBlob = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

/** A copy of its own, from the ArrayBuffer of one driver or the pooled Buffer of the other. */
export const fromBlob = (blob: Uint8Array): Uint8Array => new Uint8Array(blob);
