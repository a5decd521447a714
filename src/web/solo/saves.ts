// Solo matches that are under way. `soloSaves` has one small record for each, and `soloSaveParts` its design, its
// checkpoints and the pages of its journals. A save has several matches when its players need several tables.
import * as z from 'zod';
import type { Design } from '../../engine/settings.ts';
import { StorageError, withDatabase } from '../../kit/database.ts';
import { type Transaction, transact } from '../../kit/transaction.ts';
import type { Checkpoint } from '../../room/input-log.ts';

export const SAVE_STORES = ['soloSaves', 'soloSaveParts'];

/** A save in which nothing was played serves only a reload, and is cleared away after this long. */
const UNPLAYED_MILLISECONDS = 7 * 24 * 3600 * 1000;

export const saveSchema = z.object({
  format: z.literal(1),
  id: z.string(),
  /** Every write raises it, and counts only from the tab that made the one before. */
  revision: z.int(),
  savedAt: z.number(),
  game: z.string(),
  /** Its mode and its map, in words. */
  title: z.string(),
  /** The names of the people in it. */
  people: z.array(z.string()),
  seconds: z.number(),
  hasBegun: z.boolean(),
  /** The room's record, as JSON. */
  record: z.string(),
});

export type Save = z.output<typeof saveSchema>;

/** A `restart` is the index of the page before which a challenge's match was opened again. */
export type PartContent =
  | { design: Design }
  | { match: string; restart: number }
  | { match: string; checkpoint: Checkpoint }
  | { match: string; index: number; bytes: Uint8Array };

export type Part = { save: string; name: string } & PartContent;

export interface WholeSave {
  save: Save;
  parts: Part[];
}

/** Carries the id of each save that changes, to every other tab and worker. */
export const saveChanges = new BroadcastChannel('rumpus.solo');

export const partsOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

export const removeSave = (transaction: Transaction, id: string): Promise<unknown> =>
  Promise.all([
    transaction.objectStore('soloSaves').delete(id),
    transaction.objectStore('soloSaveParts').delete(partsOf(id)),
  ]);

/** Rejects with a StorageError. */
export async function discardSave(id: string): Promise<void> {
  await transact(SAVE_STORES, (transaction) => removeSave(transaction, id));
  saveChanges.postMessage(id);
}

/** Those in which something has been played, with the latest first. There are none where storage is blocked. */
export async function listSaves(): Promise<Save[]> {
  const stored = await withDatabase((database) => database.getAll('soloSaves')).catch(() => []);
  const saves = stored.flatMap((each) => saveSchema.safeParse(each).data ?? []);
  for (const { id, hasBegun, savedAt } of saves)
    if (!hasBegun && Date.now() - savedAt > UNPLAYED_MILLISECONDS) void discardSave(id).catch(() => {});
  return saves.filter(({ hasBegun }) => hasBegun).sort((a, b) => b.savedAt - a.savedAt);
}

const readSave = (id: string, claims: boolean): Promise<WholeSave | undefined> =>
  transact(SAVE_STORES, async (transaction) => {
    const saves = transaction.objectStore('soloSaves');
    const save = saveSchema.safeParse(await saves.get(id)).data;
    if (!save) return undefined;
    if (claims) await saves.put({ ...save, revision: ++save.revision });
    return { save, parts: await transaction.objectStore('soloSaveParts').getAll(partsOf(id)) };
  });

/** Reads a save, and takes it from any other tab that has it open. Rejects with a StorageError. */
export async function claimSave(id: string): Promise<WholeSave | undefined> {
  // Full storage can still be read. The first write that gets through is then the claim.
  const whole = await readSave(id, true).catch((error: unknown) =>
    error instanceof StorageError ? readSave(id, false) : Promise.reject(error),
  );
  saveChanges.postMessage(id);
  return whole;
}
