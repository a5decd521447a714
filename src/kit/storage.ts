// The browser's local storage, which may be missing, blocked or full. The arcade goes on without it.

export function readStored(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(`rumpus.${key}`) ?? 'null');
  } catch {
    return null;
  }
}

export function writeStored(key: string, value: unknown): void {
  try {
    localStorage.setItem(`rumpus.${key}`, JSON.stringify(value));
  } catch {
    // What cannot be stored lasts until the page closes.
  }
}
