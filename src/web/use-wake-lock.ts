// Keeps the screen on for someone who watches or waits. Browsers offer this over HTTPS and on localhost only.
import { useEffect } from 'preact/hooks';

/** Returns how to stop. */
function keepAwake(): () => void {
  const life = new AbortController();
  let [lock, isAsking] = [undefined as WakeLockSentinel | undefined, false];

  async function ask(): Promise<void> {
    if (isAsking || document.hidden || lock?.released === false) return;
    isAsking = true;
    // A device that is saving its battery refuses.
    lock = await navigator.wakeLock?.request('screen').catch(() => undefined);
    isAsking = false;
    if (life.signal.aborted) await lock?.release();
  }

  // A hidden page loses its lock, and Safari may give one only after a press.
  for (const type of ['visibilitychange', 'pointerup', 'keydown'])
    document.addEventListener(type, ask, { signal: life.signal, capture: true });
  void ask();
  return () => {
    life.abort();
    void lock?.release();
  };
}

export const useWakeLock = (isWanted: boolean): void =>
  useEffect(() => (isWanted ? keepAwake() : undefined), [isWanted]);
