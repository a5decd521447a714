// Saves on their way to the database. Each is first written to local storage, which is synchronous, so one that a
// reload or a closed tab cuts short is finished by the next page. One that the database refuses waits here.
import { signal } from '@preact/signals';
import { StorageError } from '../database.ts';
import { readStored, removeStored, storedKeys, writeStored } from '../storage.ts';
import { commit, type Save, saveSchema } from './commit.ts';

const LOG = 'unsaved.';

interface Queued {
  save: Save;
  /** Whether local storage holds it. */
  isLogged: boolean;
  onStored?(designId: string): void;
}

/** By version, oldest first. A version's newest edit replaces its earlier ones. */
const queue = new Map<string, Queued>();
const otherTabs = new BroadcastChannel('rumpus.designs');
let draining: Promise<unknown> = Promise.resolve();

/** Goes up whenever a design changes, in this tab or another. */
export const designChanges = signal(0);

/** Why some work is not saved, in words for the designer. Empty while all is well. */
export const saveFailure = signal('');

/** Why the server has no copy of some work, in words for the player. Empty while all is well. */
export const syncFailure = signal('');

function countChange(): void {
  designChanges.value = designChanges.peek() + 1;
}

export function announceChange(): void {
  otherTabs.postMessage(null);
  countChange();
}

otherTabs.onmessage = countChange;

const keyOf = ({ head }: Save): string => `${LOG}${head.version}.${head.edit}`;

export const queuedSaves = (): Save[] => [...queue.values()].map(({ save }) => save);

/** Queues the saves that other pages wrote to local storage and did not finish. */
function recover(): void {
  const saves = storedKeys(LOG).flatMap((key) => saveSchema.safeParse(readStored(key)).data ?? []);
  for (const save of saves.sort((one, other) => one.changedAt - other.changedAt)) {
    const known = queue.get(save.head.version)?.save;
    if (!known || known.head.edit < save.head.edit) queue.set(save.head.version, { save, isLogged: true });
  }
}

function warnOfLoss(event: Event): void {
  event.preventDefault();
}

async function drain(): Promise<void> {
  recover();
  const failures = new Map<string, string>();
  for (const queued of [...queue.values()]) {
    const { save } = queued;
    // A design's saves must be stored in order.
    if (failures.has(save.id)) continue;
    try {
      const designId = await commit(save);
      if (queue.get(save.head.version) === queued) queue.delete(save.head.version);
      removeStored(keyOf(save));
      queued.onStored?.(designId);
      announceChange();
    } catch (error) {
      if (!(error instanceof StorageError)) throw error;
      failures.set(save.id, error.message);
    }
  }
  saveFailure.value = [...failures.values()][0] ?? '';
  if ([...queue.values()].every(({ isLogged }) => isLogged)) removeEventListener('beforeunload', warnOfLoss);
}

/** Resolves when every save so far has been stored or refused. */
export function flushSaves(): Promise<void> {
  const drained = draining.then(drain);
  draining = drained.catch(() => {});
  return drained;
}

/** Returns whether the save is already safe from a reload. */
export function enqueue(save: Save, onStored?: Queued['onStored']): boolean {
  const earlier = queue.get(save.head.version)?.save;
  const isLogged = writeStored(keyOf(save), save);
  if (earlier && isLogged && keyOf(earlier) !== keyOf(save)) removeStored(keyOf(earlier));
  if (!isLogged) addEventListener('beforeunload', warnOfLoss);
  queue.set(save.head.version, { save, isLogged, onStored });
  // Lists show a save that was refused too.
  void flushSaves().then(() => saveFailure.peek() && countChange());
  return isLogged;
}
