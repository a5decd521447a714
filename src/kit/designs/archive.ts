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
  timeAfter,
  type Version,
  versionSchema,
} from './records.ts';
import { announceChange, flushSaves } from './save-queue.ts';
import { allDesigns, listVersions } from './store.ts';

/** Of one file. The versions keep it within the number of values that the reader of files takes. */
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

const archivedDesign = entrySchema
  .omit({ format: true })
  .extend({ versions: z.array(archivedVersion) })
  .refine(({ head, versions }) => versions.some(holds(head)), 'its newest version is missing');
type Archived = z.output<typeof archivedDesign>;

export const archiveSchema = z.strictObject({ format: z.literal(1), designs: z.array(archivedDesign) });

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

/** An import brings back a design that is deleted here, but never deletes one. */
function deletionAfterImport(own: DesignEntry, other: Archived): Partial<DesignEntry> {
  if (own.deletedAt !== undefined && other.deletedAt === undefined)
    return { deletedAt: undefined, undeletedAt: timeAfter(own.deletedAt) };
  return { deletedAt: own.deletedAt, undeletedAt: own.undeletedAt };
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

/** Resolves to whether it changed anything. */
async function mergeDesign(transaction: Transaction, other: Archived): Promise<boolean> {
  const own: DesignEntry | undefined = await transaction.objectStore('designs').get(other.id);
  if (!own) return putDesign(transaction, other).then(() => true);
  const isKnown = holds(other.head)(await transaction.objectStore('designVersions').get([own.id, other.head.version]));
  if (!isKnown && !other.versions.some(holds(own.head))) return putCopy(transaction, other, ' (imported)');
  const newer = isKnown ? { ...own, versions: [] } : other;
  const { name, renamedAt } = [newer, other, own].sort((a, b) => (b.renamedAt ?? 0) - (a.renamedAt ?? 0))[0]!;
  const merged = { ...newer, name, renamedAt, ...deletionAfterImport(own, other) };
  await putDesign(transaction, merged);
  return !isKnown || name !== own.name || merged.deletedAt !== own.deletedAt;
}

/**
 * Adds the designs, versions and names that this browser lacks, all or nothing, and resolves to how many designs that
 * changed. One that was edited both here and there comes in as a copy. Rejects with a StorageError.
 */
export async function importDesigns(archived: readonly Archived[]): Promise<number> {
  await flushSaves();
  const added = await transact(DESIGN_STORES, async (transaction) => {
    let count = 0;
    for (const design of archived) if (await mergeDesign(transaction, design)) count++;
    return count;
  });
  announceChange();
  return added;
}
