// The file that holds all of My designs, with their earlier versions.
import * as z from 'zod';
import { readable } from '../../engine/files/writer.ts';
import { saveFile } from '../download.ts';
import { type Transaction, transact } from '../transaction.ts';
import {
  DESIGN_STORES,
  type DesignEntry,
  entrySchema,
  fitName,
  type Revision,
  removeDesign,
  timeAfter,
  touchedAt,
  type Version,
  versionSchema,
  versionsOf,
} from './records.ts';
import { announceChange, flushSaves } from './save-queue.ts';
import { allDesigns, listVersions } from './store.ts';

/** For one file. The limit on versions keeps it within the number of values that the file parser accepts. */
export const ARCHIVE_LIMITS = { bytes: 200_000_000, versions: 10_000 };

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

const archivedVersion = versionSchema
  .omit({ format: true, designId: true })
  .extend({ json: z.string().refine(isJson, 'this version is damaged. Expected JSON') });

export const archivedDesign = entrySchema
  .omit({ format: true })
  .extend({ versions: z.array(archivedVersion) })
  .refine(({ head, versions }) => versions.some(holds(head)), 'its newest version is missing');
type Archived = z.output<typeof archivedDesign>;

export const archiveSchema = z.strictObject({ format: z.literal(1), designs: z.array(archivedDesign) });

/** Whether `other` is that revision, or a later edit of the same version. */
const holds =
  ({ version, edit }: Revision) =>
  (other: Revision | undefined): boolean =>
    other?.version === version && other.edit >= edit;

/** As many files as it takes for each to be within the limits, which is nearly always one. */
export async function archiveTexts(limits = ARCHIVE_LIMITS): Promise<string[]> {
  const parts: string[][] = [[]];
  let used = { bytes: 0, versions: 0 };
  for (const { format: _, ...entry } of await allDesigns()) {
    const versions = (await listVersions(entry.id)).map(({ format: _, designId: __, ...version }) => version);
    // Another tab may have saved since the list was read.
    const head = versions.some(holds(entry.head)) ? entry.head : versions[0];
    if (!head) continue;
    const line = readable(JSON.stringify({ ...entry, head: { version: head.version, edit: head.edit }, versions }));
    const bytes = new Blob([line]).size + 100;
    used = { bytes: used.bytes + bytes, versions: used.versions + versions.length };
    if (parts.at(-1)!.length && (used.bytes > limits.bytes || used.versions > limits.versions)) {
      parts.push([]);
      used = { bytes, versions: versions.length };
    }
    parts.at(-1)!.push(line);
  }
  return parts.map((lines) => `{"format":1,"designs":[\n${lines.join(',\n')}\n]}\n`);
}

export async function exportDesigns(): Promise<void> {
  for (const [part, text] of (await archiveTexts()).entries())
    saveFile(`rumpus-designs${part ? `-${part + 1}` : ''}.json`, text, 'application/json');
}

async function putDesign(transaction: Transaction, { versions, ...entry }: Archived): Promise<void> {
  await transaction.objectStore('designs').put({ format: 1, ...entry } satisfies DesignEntry);
  for (const version of versions)
    await transaction
      .objectStore('designVersions')
      .put({ ...version, format: 1, designId: entry.id } satisfies Version);
}

/** The copy's id follows from its content, so that it is made only once. Resolves to whether it was new. */
async function putCopy(transaction: Transaction, design: Archived, suffix: string): Promise<boolean> {
  const id = `${design.head.version.slice(0, 24)}-${design.head.edit % 1e9}`;
  if (await transaction.objectStore('designs').get(id)) return false;
  await putDesign(transaction, { ...design, id, name: fitName(design.name, suffix) });
  return true;
}

/** Which of two copies of a design has all the other's edits. Undefined if each has edits of its own. */
async function newerOf(transaction: Transaction, own: DesignEntry, other: Archived): Promise<Archived | undefined> {
  const versions: Version[] = await transaction.objectStore('designVersions').getAll(versionsOf(own.id));
  if (versions.some(holds(other.head))) return { ...own, versions };
  return other.versions.some(holds(own.head)) ? other : undefined;
}

/** If none has been renamed later than the others, the first one's name stays. */
function latestName(...entries: Omit<DesignEntry, 'format'>[]): Pick<DesignEntry, 'name' | 'renamedAt'> {
  const { name, renamedAt } = entries.sort((a, b) => (b.renamedAt ?? 0) - (a.renamedAt ?? 0))[0]!;
  return { name, renamedAt };
}

/** It brings back a design that is deleted here, but never deletes one. Resolves to whether it changed anything. */
async function importDesign(transaction: Transaction, other: Archived): Promise<boolean> {
  const own: DesignEntry | undefined = await transaction.objectStore('designs').get(other.id);
  if (!own) return putDesign(transaction, other).then(() => true);
  const newer = await newerOf(transaction, own, other);
  if (!newer) return putCopy(transaction, other, ' (imported)');
  const isWantedBack = own.deletedAt !== undefined && other.deletedAt === undefined;
  const merged = {
    ...newer,
    ...latestName(newer, other, own),
    deletedAt: isWantedBack ? undefined : own.deletedAt,
    undeletedAt: isWantedBack ? timeAfter(own.deletedAt) : own.undeletedAt,
  };
  const isChanged = newer === other || merged.name !== own.name || isWantedBack;
  if (isChanged) await putDesign(transaction, merged);
  return isChanged;
}

/**
 * Merges the server's copy of a design. Unlike an import, it also carries a deletion. If both have edits of their own,
 * the server's keeps the id, so that all devices come to agree, and this browser's becomes a copy.
 */
export async function mergeSyncedDesign(transaction: Transaction, other: Archived): Promise<DesignEntry> {
  const own: DesignEntry | undefined = await transaction.objectStore('designs').get(other.id);
  const newer = own && (await newerOf(transaction, own, other));
  if (own && !newer) {
    const versions: Version[] = await transaction.objectStore('designVersions').getAll(versionsOf(own.id));
    await putCopy(transaction, { ...own, versions }, ' (other device)');
  }
  const { deletedAt, undeletedAt } = newer && touchedAt(own) > touchedAt(other) ? own : other;
  const merged = newer ? { ...newer, ...latestName(other, own), deletedAt, undeletedAt } : other;
  await removeDesign(transaction, other.id);
  await putDesign(transaction, merged);
  return { ...merged, format: 1 };
}

/**
 * Adds the designs, versions and names that this browser lacks, all or nothing, and resolves to how many designs that
 * changed. One that was edited both here and there comes in as a copy. Rejects with a StorageError.
 */
export async function importDesigns(archived: readonly Archived[]): Promise<number> {
  await flushSaves();
  const added = await transact(DESIGN_STORES, async (transaction) => {
    let count = 0;
    for (const design of archived) if (await importDesign(transaction, design)) count++;
    return count;
  });
  announceChange();
  return added;
}
