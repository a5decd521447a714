import { sql } from 'kysely';
import { onTestFinished } from 'vitest';
import { openDatabase } from '../../src/server/storage/open.ts';
import { testStorage } from '../support/storage-suite.ts';
import { openPostgres } from './services.ts';

const address = await openPostgres();

testStorage(async () => {
  const db = await openDatabase(address);
  onTestFinished(() => db.destroy());
  await sql`truncate processes, rooms, pages, matches`.execute(db);
  return db;
});
