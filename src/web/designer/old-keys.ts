// Notices work that an earlier release left in local storage. The migration is downloaded only then.
import { readAfter } from '../../kit/designs/store.ts';
import { readStored, storedKeys } from '../../kit/storage.ts';
import { gamesWith, uiManifestOf } from '../games.ts';

export function migrateOldKeys(): void {
  const hasOldLab = (readStored('lab') as { format?: unknown } | null)?.format === 1;
  const gameKeys = gamesWith('oldWork').map((id) => uiManifestOf(id).oldWork!.key);
  if (!hasOldLab && !['draft', 'editor', ...gameKeys].some((start) => storedKeys(start).length)) return;
  // If it cannot be downloaded, the keys stay for the next visit.
  readAfter(import('./migration.ts').then(({ migrate }) => migrate()).catch(console.error));
}
