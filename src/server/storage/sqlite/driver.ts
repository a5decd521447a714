// The SQLite driver. It stamps each commit, and refuses all work once the database is damaged or its files are gone.
import { statSync } from 'node:fs';
import { type Dialect, type SqliteDatabase, SqliteDialect, type SqliteStatement } from 'kysely';
import { damaged, makePrivate, watch } from './files.ts';
import { monitorIntegrity } from './integrity.ts';
import { type Connection, connectTo, isCorruption } from './libsql.ts';
import { stampAfter } from './wal.ts';

const BUSY_MILLISECONDS = 5000;

/** A server does not wait for the first check of a database that is larger than this. */
const MAX_AWAITED_BYTES = 200_000_000;

const PRAGMAS = ['journal_mode = wal', 'synchronous = full', 'journal_size_limit = 4000000'];
const WRITE = /^(insert|update|delete)\b/;

class Sqlite implements SqliteDatabase {
  damage: Error | undefined;
  checkFiles = (): void => {};
  /** A libsql statement is freed only when it is collected, so each is made once. */
  private readonly statements = new Map<string, SqliteStatement>();
  private hasWritten = false;

  constructor(
    private readonly connection: Connection,
    private readonly onClose: () => void,
  ) {}

  prepare(text: string): SqliteStatement {
    const run = (action: () => void): SqliteStatement =>
      ({
        reader: false,
        run() {
          action();
          return { changes: 0, lastInsertRowid: 0 };
        },
      }) as never;
    if (text === 'begin') return run(() => this.guard(() => this.connection.exec('begin immediate')));
    if (text === 'commit') return run(() => this.guard(() => this.commit()));
    if (text === 'rollback') return run(() => this.rollBack());
    const statement = this.guard(() => this.statement(text));
    const execute = <Result>(action: () => Result): Result =>
      this.guard(WRITE.test(text) && !this.connection.inTransaction ? () => this.transact(action) : action);
    return {
      reader: statement.reader,
      all: (values) => execute(() => statement.all(values)),
      run: (values) => execute(() => statement.run(values)),
      iterate: (values) => statement.iterate(values),
    };
  }

  /** Moves the write-ahead log into the database. A copy made before this no longer matches any later log. */
  checkpoint(): void {
    try {
      this.guard(() => {
        this.transact(() => {});
        this.connection.exec('pragma wal_checkpoint(truncate)');
      });
    } catch {
      // On a full disk the log stays, and loses nothing.
    }
  }

  close(): void {
    if (this.hasWritten) this.checkpoint();
    this.onClose();
    this.connection.close();
  }

  private statement(text: string): SqliteStatement {
    if (!this.statements.has(text)) this.statements.set(text, this.connection.prepare(text) as never);
    return this.statements.get(text)!;
  }

  private guard<Result>(action: () => Result): Result {
    if (!this.connection.inTransaction) this.checkFiles();
    if (this.damage) throw this.damage;
    try {
      return action();
    } catch (error) {
      if (isCorruption(error)) this.damage = damaged((error as Error).message);
      throw this.damage ?? error;
    }
  }

  private transact<Result>(action: () => Result): Result {
    this.connection.exec('begin immediate');
    try {
      const answer = action();
      this.commit();
      return answer;
    } finally {
      this.rollBack();
    }
  }

  private commit(): void {
    const [{ user_version: stamp }] = this.statement('pragma user_version').all([]) as [{ user_version: number }];
    this.connection.exec(`pragma user_version = ${stampAfter(stamp)}; commit`);
    this.hasWritten = true;
  }

  /** After a failed write SQLite has rolled back by itself, and a second rollback would hide the cause. */
  private rollBack(): void {
    if (this.connection.inTransaction) this.connection.exec('rollback');
  }
}

/** `file` may be `:memory:`. With `integrityMilliseconds`, the file is checked for damage for as long as it is open. */
export async function sqliteDialect(file: string, integrityMilliseconds?: number): Promise<Dialect> {
  const [connection, closing] = [await connectTo(file, BUSY_MILLISECONDS), new AbortController()];
  const database = new Sqlite(connection, () => closing.abort());
  try {
    // Setting `auto_vacuum` again would be a write, which a full disk refuses.
    const isNew = (database.prepare('pragma page_count').all([]) as [{ page_count: number }])[0].page_count === 0;
    if (isNew && file !== ':memory:') makePrivate(file);
    if (isNew) connection.exec('pragma auto_vacuum = full');
    for (const pragma of PRAGMAS) connection.exec(`pragma ${pragma}`);
    // The first read creates the write-ahead log.
    connection.exec('select count(*) from sqlite_master');
    if (file !== ':memory:' && integrityMilliseconds) {
      database.checkFiles = watch(file);
      const onDamage = (how: string): void => {
        database.damage = damaged(how);
      };
      const checked = monitorIntegrity(file, {
        minPauseMilliseconds: integrityMilliseconds,
        onDamage,
        signal: closing.signal,
      });
      if (statSync(file).size <= MAX_AWAITED_BYTES) await checked;
      database.checkpoint();
    }
    return new SqliteDialect({ database });
  } catch (error) {
    database.close();
    throw isCorruption(error) && error !== database.damage ? damaged((error as Error).message) : error;
  }
}
