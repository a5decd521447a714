// Keeps the whole arcade in the browser, for solo play and the workshop with no network. Browsers allow it only over
// HTTPS or at localhost. A guest who only joins rooms is spared the download.
import { BASE, hasServer } from './base.ts';

/** So that it does not compete with the game that is loading. */
const DELAY_MILLISECONDS = 5000;

let isAsked = false;

export function keepForOffline(): void {
  if (isAsked || import.meta.env.DEV) return;
  isAsked = true;
  // A browser may refuse, as in a private window. It then simply needs the network.
  const register = (): unknown => navigator.serviceWorker?.register(`${hasServer ? BASE : '.'}/sw.js`).catch(() => {});
  setTimeout(register, DELAY_MILLISECONDS);
}
