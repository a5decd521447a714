// The file that holds all of My designs, with their earlier versions.
import * as z from 'zod';
import { readable } from '../../engine/files/writer.ts';
import { saveFile } from '../download.ts';
import { transact } from '../transaction.ts';
import {
  DESIGN_STORES,
  type DesignEntry,
  entrySchema,
  fitName,
  type Revision,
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

/**
 * Adds what this browser lacks, all or nothing, and resolves to how many designs that was. One that was changed both
 * here and there comes in as a copy. Rejects with a StorageError.
 */
export async function importDesigns(archived: readonly Archived[]): Promise<number> {
  await flushSaves();
  const added = await transact(DESIGN_STORES, async (transaction) => {
    const [designs, versions] = [transaction.objectStore('designs'), transaction.objectStore('designVersions')];

    async function add({ versions: history, ...entry }: Archived): Promise<boolean> {
      const own: DesignEntry | undefined = await designs.get(entry.id);
      if (own && holds(entry.head)(await versions.get([entry.id, entry.head.version]))) {
        const isWantedBack = own.deletedAt !== undefined && entry.deletedAt === undefined;
        if (isWantedBack) await designs.put({ ...own, deletedAt: undefined });
        return isWantedBack;
      }
      const isApart = own && !history.some(holds(own.head));
      const copy = isApart && { id: `${entry.head.version.slice(0, 24)}-${entry.head.edit % 1e9}` };
      if (copy && (await designs.get(copy.id))) return false;
      const taken = { ...entry, ...(copy && { ...copy, name: fitName(entry.name, ' (imported)') }) };
      await designs.put({ format: 1, ...taken } satisfies DesignEntry);
      for (const version of history)
        await versions.put({ format: 1, designId: taken.id, ...version } satisfies Version);
      return true;
    }

    let count = 0;
    for (const design of archived) if (await add(design)) count++;
    return count;
  });
  announceChange();
  return added;
}
