import { sql } from 'kysely';
import { onTestFinished } from 'vitest';
import { openDatabase } from '../../src/server/storage/open.ts';
import { testHistory } from '../support/history-suite.ts';
import { testStorage } from '../support/storage-suite.ts';
import { openPostgres } from './services.ts';

const address = await openPostgres();

async function open() {
  const db = await openDatabase(address);
  onTestFinished(() => db.destroy());
  await sql`truncate processes, rooms, pages, matches, profiles, transfers, evenings, history, records`.execute(db);
  return db;
}

testStorage(open);
testHistory(open);
