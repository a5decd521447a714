// What My designs does with a design, a version or a file.
import { FileError, withSource } from '../../engine/files/fault.ts';
import { checked, partOf } from '../../engine/files/reader.ts';
import { textOf } from '../../engine/files/text.ts';
import { treeOf } from '../../engine/files/tree.ts';
import { ARCHIVE_LIMITS, archiveSchema, importDesigns } from '../../kit/designs/archive.ts';
import { createDesign, OpenDesign } from '../../kit/designs/open-design.ts';
import { type DesignEntry, fitName, freeName, type Version } from '../../kit/designs/records.ts';
import { getDesign, listDesigns } from '../../kit/designs/store.ts';
import { counted } from '../../lab/words.ts';
import { EDITABLE_GAMES, pageOf } from '../games.ts';

const NO_EXPORT =
  'this is not an export of My designs. Open a map in the editor, rules in the lab, or a fight in the sandbox.';

/** The page that edits it. */
export function pathOfDesign({ id, kind, game }: DesignEntry): string {
  if (kind === 'fight') return `${pageOf(game)?.path}/${id}`;
  return kind === 'map' && EDITABLE_GAMES.includes(game) ? `/editor/${id}` : `/lab/${id}`;
}

/** Copies the design as it is, or as it was in one of its versions. Resolves to the copy's name. */
export async function duplicate({ id, kind, game, name }: DesignEntry, version?: Version): Promise<string> {
  const content = version ? JSON.parse(version.json) : (await getDesign(id))?.content;
  const copy = freeName(fitName(name, ' copy'), await listDesigns(kind, game));
  createDesign({ kind, game, name: copy }, content ?? null);
  return copy;
}

/** It becomes the newest version, so the one that it replaces is kept. */
export async function restore({ designId, json }: Version): Promise<void> {
  const design = await getDesign(designId);
  if (design) new OpenDesign(design).save(JSON.parse(json));
}

/** Resolves to what happened, in words. Rejects with a FileError or a StorageError, and then changes nothing. */
export async function importFile(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.slice(0, ARCHIVE_LIMITS.bytes + 1).arrayBuffer());
  const tree = withSource(file.name, () => treeOf(textOf(bytes, ARCHIVE_LIMITS.bytes)));
  if (!partOf(tree, 'designs')) throw new FileError(`${file.name}: ${NO_EXPORT}`);
  const { designs } = withSource(file.name, () => checked(tree, archiveSchema));
  const added = await importDesigns(designs);
  const known = designs.length - added;
  return `Imported ${counted(added, 'design')}.${known ? ` ${known} ${known > 1 ? 'were' : 'was'} here already.` : ''}`;
}
