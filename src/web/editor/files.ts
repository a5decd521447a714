// Maps from files and to files. A file that cannot be read changes nothing.
import { FileError, withSource } from '../../engine/files/fault.ts';
import { partOf, readFile, readGameId } from '../../engine/files/reader.ts';
import { MAX_BYTES, textOf } from '../../engine/files/text.ts';
import { treeOf } from '../../engine/files/tree.ts';
import { fileText } from '../../engine/files/writer.ts';
import { createDesign } from '../../kit/designs/open-design.ts';
import { fileStem, saveFile } from '../../kit/download.ts';
import { EDITABLE_GAMES } from '../games.ts';
import { manifestOf } from '../registry.ts';
import { loadFormat } from './formats.ts';
import type { EditorState } from './state.ts';

function isTiled(bytes: Uint8Array, name: string): boolean {
  return /\.tm[jx]$/i.test(name) || withSource(name, () => partOf(treeOf(textOf(bytes)), 'tilesets') !== undefined);
}

/** Adds the map to My designs, and gives its id. Rejects with a FileError. */
export async function openFile(file: File): Promise<string> {
  const { name } = file;
  if (/\.zip$/i.test(name)) throw new FileError(`${name}: unpack this archive, and open the map that is in it.`);
  const bytes = new Uint8Array(await file.slice(0, MAX_BYTES + 1).arrayBuffer());
  const tiled = isTiled(bytes, name) ? EDITABLE_GAMES.map(manifestOf).find(({ loadTiled }) => loadTiled) : undefined;
  const format = await loadFormat(tiled?.id ?? readGameId(bytes, name, EDITABLE_GAMES));
  const map = tiled
    ? (await tiled.loadTiled!()).importMap(bytes, name)
    : readFile(bytes, name, format.editorSpec.fileSchema);
  const plan = format.planOfFile(map)!;
  const mode = format.modesOf(plan)[0]!.id;
  return createDesign({ kind: 'map', game: format.game.id, name: plan.head.name }, { ...format.contentOf(plan), mode });
}

const stemOf = ({ plan }: EditorState): string => fileStem(plan.head.name);

function offer(editor: EditorState, name: string, content: string | Uint8Array): void {
  saveFile(name, content);
  editor.say(`Saved ${name} to your downloads.`);
}

export const download = (editor: EditorState): void =>
  offer(editor, `${stemOf(editor)}.json`, fileText(editor.design.map));

/** As one archive, since Tiled needs the picture of the tiles beside the map. */
export async function downloadForTiled(editor: EditorState): Promise<void> {
  const [tiled, { strToU8, zipSync }] = await Promise.all([
    manifestOf(editor.format.game.id).loadTiled!(),
    import('fflate'),
  ]);
  const { text, beside } = tiled.exportMap(editor.design.map);
  const files = Object.entries({ [`${stemOf(editor)}.tmj`]: text, ...beside });
  const archive = zipSync(Object.fromEntries(files.map(([name, content]) => [name, strToU8(content)])));
  offer(editor, `${stemOf(editor)}-tiled.zip`, archive);
}
