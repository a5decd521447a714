import { sql } from 'kysely';
import { onTestFinished } from 'vitest';
import { TABLE_NAMES } from '../../src/server/storage/backup/tables.ts';
import { openDatabase } from '../../src/server/storage/open.ts';
import { testHistory } from '../support/history-suite.ts';
import { testStorage } from '../support/storage-suite.ts';
import { openPostgres } from './services.ts';

const address = await openPostgres();

async function open() {
  const db = await openDatabase(address);
  onTestFinished(() => db.destroy());
  await sql`truncate ${sql.join(TABLE_NAMES.map((name) => sql.table(name)))}`.execute(db);
  return db;
}

testStorage(open);
testHistory(open);
