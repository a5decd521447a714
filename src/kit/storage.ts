// The browser's local storage, which may be missing, blocked or full. The arcade goes on without it.

export function readStored(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(`rumpus.${key}`) ?? 'null');
  } catch {
    return null;
  }
}

/** False if it could not be stored. */
export function writeStored(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(`rumpus.${key}`, JSON.stringify(value));
    return true;
  } catch {
    // What cannot be stored lasts until the page closes.
    return false;
  }
}
