// Keeps a page's view of My designs up to date.
import { useEffect, useState } from 'preact/hooks';
import type { DesignEntry, DesignKind } from './records.ts';
import { designChanges } from './save-queue.ts';
import { listDesigns } from './store.ts';

/** Reads again whenever a design changes. Undefined until the first reading for this `key` is done. */
export function useReading<Value>(key: string, read: () => Promise<Value>): Value | undefined {
  const [reading, setReading] = useState<{ key: string; value: Value }>();
  useEffect(() => {
    let isWanted = true;
    void read().then((value) => isWanted && setReading({ key, value }));
    return () => {
      isWanted = false;
    };
  }, [key, designChanges.value]);
  return reading?.key === key ? reading.value : undefined;
}

export const useDesigns = (kind: DesignKind, game?: string): DesignEntry[] | undefined =>
  useReading(`${kind} ${game}`, () => listDesigns(kind, game));
