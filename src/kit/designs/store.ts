// My designs: the maps, rule sets and fights that someone has made in this browser. Reading sees every save before it,
// even one that the database refused, so the workshop still works where storage is full or blocked.
import { type Database, StorageError, withDatabase } from '../database.ts';
import { transact } from '../transaction.ts';
import type { Save } from './commit.ts';
import {
  DESIGN_STORES,
  type DesignEntry,
  type DesignKind,
  entrySchema,
  fitName,
  removeDesign,
  type SavedDesign,
  timeAfter,
  touchedAt,
  type Version,
  versionSchema,
  versionsOf,
} from './records.ts';
import { announceChange, flushSaves, queuedSaves } from './save-queue.ts';

let ready: Promise<unknown> | undefined;

/** Makes every read wait for a step that adds designs, such as a migration. */
export function readAfter(step: Promise<unknown>): void {
  ready = Promise.all([ready, step]);
}

/** Undefined where storage is blocked. */
async function read<Result>(work: (database: Database) => Promise<Result>): Promise<Result | undefined> {
  await ready;
  await flushSaves();
  return withDatabase(work).catch((error) => (error instanceof StorageError ? undefined : Promise.reject(error)));
}

const entryOf = (save: Save): DesignEntry => entrySchema.parse(save);

/** The last changed comes first. */
export async function allDesigns(): Promise<DesignEntry[]> {
  const stored = (await read((database) => database.getAll('designs'))) ?? [];
  const entries = [...stored.flatMap((each) => entrySchema.safeParse(each).data ?? []), ...queuedSaves().map(entryOf)];
  return [...new Map(entries.map((entry) => [entry.id, entry])).values()].sort((a, b) => b.changedAt - a.changedAt);
}

/** Those that are not deleted. */
export const listDesigns = async (kind: DesignKind, game?: string): Promise<DesignEntry[]> =>
  (await allDesigns()).filter(
    (entry) => entry.kind === kind && entry.game === (game ?? entry.game) && !entry.deletedAt,
  );

/** It finds a deleted design too. */
export async function getDesign(id: string): Promise<SavedDesign | undefined> {
  const stored = await read(async (database) => {
    const transaction = database.transaction(DESIGN_STORES);
    const entry = entrySchema.safeParse(await transaction.objectStore('designs').get(id)).data;
    const version = entry && (await transaction.objectStore('designVersions').get([id, entry.head.version]));
    return version && { ...entry!, content: JSON.parse(versionSchema.parse(version).json) };
  });
  const queued = queuedSaves().findLast((save) => save.id === id);
  return queued ? { ...entryOf(queued), content: JSON.parse(queued.json) } : stored;
}

/** The newest comes first. */
export async function listVersions(id: string): Promise<Version[]> {
  const stored = (await read((database) => database.getAll('designVersions', versionsOf(id)))) ?? [];
  const queued = queuedSaves()
    .filter((save) => save.id === id)
    .map(({ head, changedAt, json }): Version => ({ format: 1, designId: id, ...head, savedAt: changedAt, json }));
  const versions = [...stored.flatMap((each) => versionSchema.safeParse(each).data ?? []), ...queued];
  return [...new Map(versions.map((each) => [each.version, each])).values()].sort((a, b) => b.savedAt - a.savedAt);
}

/** Like all that follow, it rejects with a StorageError. */
async function changeEntry(id: string, changesTo: (entry: DesignEntry) => Partial<DesignEntry>): Promise<void> {
  await flushSaves();
  await transact(['designs'], async (transaction) => {
    const designs = transaction.objectStore('designs');
    const entry = await designs.get(id);
    if (entry) await designs.put({ ...entry, ...changesTo(entry) });
  });
  announceChange();
}

export const renameDesign = (id: string, name: string): Promise<void> =>
  changeEntry(id, ({ renamedAt }) => ({ name: fitName(name), renamedAt: timeAfter(renamedAt) }));

export const deleteDesign = (id: string): Promise<void> =>
  changeEntry(id, (entry) => ({ deletedAt: timeAfter(touchedAt(entry)) }));

export const undeleteDesign = (id: string): Promise<void> =>
  changeEntry(id, (entry) => ({ deletedAt: undefined, undeletedAt: timeAfter(touchedAt(entry)) }));

/** Frees the space of a deleted design. One that another tab has brought back meanwhile is left alone. */
export async function purgeDesign(id: string): Promise<void> {
  await flushSaves();
  await transact(DESIGN_STORES, async (transaction) => {
    if ((await transaction.objectStore('designs').get(id))?.deletedAt) await removeDesign(transaction, id);
  });
  announceChange();
  // There may be room now for a save that was refused.
  await flushSaves();
}
