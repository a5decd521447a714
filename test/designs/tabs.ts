// A browser profile under Node: one database and one local storage, and any number of tabs with modules of their own.
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { onTestFinished, vi } from 'vitest';

/** Its keys are its own properties, as a browser's are. */
function storageArea(entries, profile = { isFull: false }) {
  const methods = {
    getItem: (key) => area[key] ?? null,
    setItem(key, text) {
      if (profile.isFull) throw new DOMException('Full', 'QuotaExceededError');
      area[key] = text;
    },
    removeItem: (key) => delete area[key],
  };
  const area = Object.create(methods);
  for (const [key, value] of Object.entries(entries)) area[key] = JSON.stringify(value);
  return area;
}

/** Tabs hear of each other's changes only when a test refreshes them. */
export function openProfile(entries = {}) {
  onTestFinished(() => {
    vi.doUnmock('../../src/kit/database.ts');
    vi.unstubAllGlobals().resetModules();
  });
  const profile = {
    /** Of local storage. */
    isFull: false,
    /** The message with which the database refuses everything, if it does. */
    refusal: '',
    async openTab() {
      const tab = { isClosed: false };
      vi.resetModules();
      vi.doMock('../../src/kit/database.ts', async (importOriginal) => {
        const real = await importOriginal();
        async function withDatabase(work) {
          if (tab.isClosed) await new Promise(() => {});
          if (profile.refusal) throw new real.StorageError(profile.refusal);
          const result = await real.withDatabase(work);
          return tab.isClosed ? new Promise(() => {}) : result;
        }
        return { ...real, withDatabase };
      });
      vi.stubGlobal('sessionStorage', storageArea({}));
      return Object.assign(
        tab,
        await import('../../src/kit/designs/store.ts'),
        await import('../../src/kit/designs/save-queue.ts'),
        await import('../../src/kit/designs/open-design.ts'),
        await import('../../src/kit/designs/archive.ts'),
      );
    },
  };
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('localStorage', storageArea(entries, profile));
  vi.stubGlobal(
    'BroadcastChannel',
    class {
      postMessage() {}
    },
  );
  for (const name of ['addEventListener', 'removeEventListener']) vi.stubGlobal(name, vi.fn());
  return profile;
}
