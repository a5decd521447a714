// The server that this page came from, and noticing when it has been upgraded since.
import type { Arcade } from '../client/online.ts';
import { addressOf, BASE, hasServer, told } from './base.ts';

export const arcade: Arcade = { origin: location.origin + BASE, build: told('build') };

/** The host may have opened `localhost`, which means nothing on a guest's phone. */
export const guestOrigin: string = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname)
  ? told('address') || arcade.origin
  : arcade.origin;

export async function reloadIfUpgraded(): Promise<void> {
  if (!hasServer) return;
  try {
    const { build } = (await (await fetch(addressOf('/healthz'))).json()) as { build?: string };
    if (build && build !== arcade.build) location.reload();
  } catch {
    // A server that cannot be reached has nothing newer to offer.
  }
}
