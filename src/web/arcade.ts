// What the server wrote into this page about itself, and noticing when it has been upgraded since.
import type { Arcade } from '../client/online.ts';

const told = (name: string): string =>
  decodeURIComponent(document.querySelector<HTMLMetaElement>(`meta[name="rumpus-${name}"]`)?.content ?? '');

export const arcade: Arcade = { origin: location.origin, build: told('build') };

/** The host may have opened `localhost`, which means nothing on a guest's phone. */
export const guestOrigin: string = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname)
  ? told('address') || location.origin
  : location.origin;

export async function reloadIfUpgraded(): Promise<void> {
  try {
    const { build } = (await (await fetch('/healthz')).json()) as { build: string };
    if (build !== arcade.build) location.reload();
  } catch {
    // A server that cannot be reached has nothing newer to offer.
  }
}
