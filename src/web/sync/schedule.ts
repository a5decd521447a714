// When this browser's work is synced with the server. The code that does it is downloaded only then.
import { computed, effect } from '@preact/signals';
import { withDatabase } from '../../kit/database.ts';
import { designChanges } from '../../kit/designs/save-queue.ts';
import { readAfter } from '../../kit/designs/store.ts';
import { hasServer } from '../base.ts';
import { hadProfileAtStart, loadProfiles, ownProfile, profiles } from '../profile/profiles.ts';
import { route } from '../route.ts';
import { type Save, saveChanges } from '../solo/saves.ts';

/** Work is sent once it has been quiet for a moment. A real-time match never is, so it goes at the longer interval. */
const DELAY_MILLISECONDS = { quiet: 2000, max: 30_000 };

/** How long a page waits for its design or its match to come back, in a browser that may have lost them. */
const MAX_RESTORE_MILLISECONDS = 5000;

let timer: ReturnType<typeof setTimeout> | undefined;
let dueAt: number | undefined;

/** Resolves when a browser that had lost its storage has its work back. */
export let restored: Promise<unknown> = Promise.resolve();

async function syncNow(): Promise<void> {
  clearTimeout(timer);
  dueAt = undefined;
  const isDone = await import('./sync.ts').then(
    ({ sync }) => sync(),
    () => true,
  );
  if (!isDone) syncIn(DELAY_MILLISECONDS.max);
}

function syncIn(milliseconds: number): void {
  dueAt ??= performance.now() + DELAY_MILLISECONDS.max;
  clearTimeout(timer);
  timer = setTimeout(syncNow, Math.min(milliseconds, dueAt - performance.now()));
}

/** The last page may have been closed before it could make a profile and send its work. */
const hasWork = (): Promise<boolean> =>
  withDatabase((database) => Promise.all(['designs', 'soloSaves'].map((store) => database.count(store)))).then(
    (counts) => counts.some(Boolean),
    () => false,
  );

export function startSync(): void {
  if (!hasServer) return;
  // Every open tab hears of a change. They wait for different times, so that only the first has anything to send.
  const onChange = (): void => syncIn(DELAY_MILLISECONDS.quiet * (1 + Math.random() / 2));
  new BroadcastChannel(saveChanges.name).onmessage = async ({ data: id }) => {
    const save: Save | undefined = await withDatabase((database) => database.get('soloSaves', id)).catch(
      () => undefined,
    );
    if (save?.hasBegun !== false) onChange();
  };
  effect(() => void (designChanges.value && onChange()));
  document.addEventListener('visibilitychange', () => document.hidden && dueAt && syncNow());

  // Outside a match, each new page and each new profile fetches what other devices have sent.
  const profileIds = computed(() => profiles.value.map(({ id }) => id).join());
  effect(() => {
    if (['r', 'play'].includes(route.value[0]!)) return;
    if (profileIds.value) syncIn(0);
    else void hasWork().then((isSo) => isSo && syncIn(0));
  });

  if (hadProfileAtStart || route.peek()[0] === 'r') return;
  const restoring = loadProfiles().then(() => ownProfile.peek() && syncNow());
  restored = Promise.race([restoring, new Promise((resolve) => setTimeout(resolve, MAX_RESTORE_MILLISECONDS))]);
  readAfter(restored);
}
