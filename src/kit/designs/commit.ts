// Writes one save to the database, in one transaction. It is harmless to repeat, and never overwrites another tab's work.
import * as z from 'zod';
import { transact } from '../transaction.ts';
import {
  DESIGN_STORES,
  type DesignEntry,
  entrySchema,
  fitName,
  idSchema,
  isSameRevision,
  revisionSchema,
  timeAfter,
  timeOf,
  type Version,
  versionsOf,
} from './records.ts';

export const MAX_VERSIONS = 50;
const RECENT_VERSIONS = 10;

export const saveSchema = entrySchema.omit({ renamedAt: true, deletedAt: true, undeletedAt: true }).extend({
  json: z.string(),
  /** The revision that the tab had before it began this version. */
  base: revisionSchema.optional(),
  /** This save changes the name. Otherwise the stored name stays, since another tab may have changed it. */
  isRenamed: z.boolean(),
  /** The design that takes this tab's work if another tab has changed the first one meanwhile. */
  forkId: idSchema,
});
export type Save = z.output<typeof saveSchema>;

/** The version to delete: the one that leaves the smallest gap for its age, so that older versions end up further apart. */
function leastNeeded(versions: readonly string[], now: number): string {
  const times = versions.map(timeOf);
  const losses = times.slice(1, -RECENT_VERSIONS).map((time, at) => (times[at + 2]! - times[at]!) / (now - time + 1));
  return versions[losses.indexOf(Math.min(...losses)) + 1]!;
}

/** Resolves to the id of the design that holds the save: its own, or its fork. Rejects with a StorageError. */
export function commit(save: Save): Promise<string> {
  const { id, forkId, kind, game, head, changedAt, json } = save;
  return transact(DESIGN_STORES, async (transaction) => {
    const [designs, versions] = [transaction.objectStore('designs'), transaction.objectStore('designVersions')];
    const [own, fork]: (DesignEntry | undefined)[] = await Promise.all([designs.get(id), designs.get(forkId)]);
    for (const designId of fork ? [forkId, id] : [id]) {
      const stored: Version | undefined = await versions.get([designId, head.version]);
      if (stored && stored.edit >= head.edit) return designId;
    }
    const isBehind = own && own.head.version !== head.version && !isSameRevision(own.head, save.base);
    const [designId, before] = fork || isBehind ? [forkId, fork] : [id, own];
    const ownName = designId === id ? save.name : fitName(save.name, ' (other tab)');
    const name = before && !save.isRenamed ? before.name : ownName;
    const renamedAt = before && name !== before.name ? timeAfter(before.renamedAt) : before?.renamedAt;
    await designs.put({ format: 1, id: designId, kind, game, name, changedAt, renamedAt, head } satisfies DesignEntry);
    await versions.put({ format: 1, designId, ...head, savedAt: changedAt, json } satisfies Version);
    const keys = (await versions.getAllKeys(versionsOf(designId))) as [string, string][];
    const earlier = keys.map(([, version]) => version).filter((version) => version !== head.version);
    if (earlier.length >= MAX_VERSIONS) await versions.delete([designId, leastNeeded(earlier, changedAt)]);
    return designId;
  });
}
