// Code that is downloaded only when a page needs it.
import { useLayoutEffect, useState } from 'preact/hooks';

/** Undefined while it loads. `load` must be the same function at each render. */
export function useLazy<Loaded>(load: () => Promise<Loaded>): Loaded | 'failed' | undefined {
  const [settled, setSettled] = useState<{ value: Loaded | 'failed' }>();
  useLayoutEffect(() => {
    load().then(
      (value) => setSettled({ value }),
      () => setSettled({ value: 'failed' }),
    );
  }, [load]);
  return settled?.value;
}
