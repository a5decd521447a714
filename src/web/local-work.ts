// Starts looking after the work that this browser holds: designs, saved matches and solved puzzles. Whatever reads
// that work waits for this module, which a controller never downloads.
import { migrateOldKeys } from './designer/old-keys.ts';
import { startSync } from './sync/schedule.ts';

migrateOldKeys();
startSync();
