// The server that this page came from, and noticing when it has been upgraded since.
import type { Arcade } from '../client/online.ts';
import { addressOf, BASE, hasServer, serverMeta } from './base.ts';

export const arcade: Arcade = { origin: location.origin + BASE, build: serverMeta('build') };

export async function reloadIfUpgraded(): Promise<void> {
  if (!hasServer) return;
  try {
    const { build } = (await (await fetch(addressOf('/healthz'))).json()) as { build?: string };
    if (build && build !== arcade.build) location.reload();
  } catch {
    // A server that cannot be reached has nothing newer to offer.
  }
}
