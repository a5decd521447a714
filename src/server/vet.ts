// The thread that tries a design out before a room may have it.

import type { Design } from '../engine/settings.ts';
import { loadPlayable } from '../registry/catalog.ts';
import { vet } from '../registry/vetting.ts';

/** A match is set up on the thread that every room shares. */
const MAX_SETUP_SECONDS = 4;

export default async function vetForSharing(design: Design): Promise<string | undefined> {
  await loadPlayable(design.game);
  const startedAt = performance.now();
  const fault = await vet(design);
  const isTooSlow = performance.now() - startedAt > MAX_SETUP_SECONDS * 1000;
  return fault ?? (isTooSlow ? 'This map takes too long to set up for a room. Make it smaller or simpler.' : undefined);
}
