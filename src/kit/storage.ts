// The browser's local storage, for what is small or must be read or written at once. It may be missing, blocked or
// full, and the arcade goes on without it. Everything else is in the database.
import { type ReadonlySignal, signal } from '@preact/signals';

const PREFIX = 'rumpus.';

function orElse<Value>(otherwise: Value, work: () => Value): Value {
  try {
    return work();
  } catch {
    return otherwise;
  }
}

/** Session storage is one tab's own, and outlasts a reload. */
type Area = 'localStorage' | 'sessionStorage';

export const readStored = (key: string, area: Area = 'localStorage'): unknown =>
  orElse(null, () => JSON.parse(globalThis[area].getItem(PREFIX + key) ?? 'null'));

/** False if it could not be stored. */
export const writeStored = (key: string, value: unknown, area: Area = 'localStorage'): boolean =>
  orElse(false, () => {
    globalThis[area].setItem(PREFIX + key, JSON.stringify(value));
    return true;
  });

export const removeStored = (key: string): void => orElse(undefined, () => localStorage.removeItem(PREFIX + key));

export const storedKeys = (start: string): string[] =>
  orElse([], () => Object.keys(localStorage))
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));

export interface Setting<Value> {
  current: ReadonlySignal<Value>;
  /** `change` is given what is stored at this moment, so it keeps what another tab has changed. */
  update(change: (latest: Value) => Value): void;
}

/** A stored value that all tabs share. `read` checks it, and gives a default for anything else. */
export function sharedSetting<Value>(key: string, read: (stored: unknown) => Value): Setting<Value> {
  const current = signal(read(readStored(key)));
  // What cannot be stored lasts until the page closes.
  let isStored = true;
  // Tests of the rules load this module under Node, which has no such events.
  globalThis.addEventListener?.('storage', (event) => {
    if (event.key === PREFIX + key) current.value = read(readStored(key));
  });
  return {
    current,
    update(change) {
      const value = change(isStored ? read(readStored(key)) : current.peek());
      isStored = writeStored(key, value);
      current.value = value;
    },
  };
}
