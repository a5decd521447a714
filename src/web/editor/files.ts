// Maps from files and to files. A file that cannot be read changes nothing.
import { FileError, withSource } from '../../engine/files/fault.ts';
import { partOf, readFile, readGameId } from '../../engine/files/reader.ts';
import { MAX_BYTES, textOf } from '../../engine/files/text.ts';
import { treeOf } from '../../engine/files/tree.ts';
import { fileText } from '../../engine/files/writer.ts';
import { createDesign } from '../../kit/designs/open-design.ts';
import { fileStem, saveFile } from '../../kit/download.ts';
import type { Manifest } from '../../registry/manifest.ts';
import { EDITABLE_GAMES } from '../games.ts';
import { manifestOf } from '../registry.ts';
import { loadFormat } from './formats.ts';
import { askForMeanings, type ReadTiled } from './meanings-dialog.tsx';
import type { EditorState } from './state.ts';

const TILESET = /\.ts[jx]$/i;

function isTiled(bytes: Uint8Array, name: string): boolean {
  return (
    /\.(tm[jx]|xml)$/i.test(name) || withSource(name, () => partOf(treeOf(textOf(bytes)), 'tilesets') !== undefined)
  );
}

const bytesOf = async (file: File): Promise<Uint8Array> =>
  new Uint8Array(await file.slice(0, MAX_BYTES + 1).arrayBuffer());

/** The designer is asked if anything would be left out or changed. Undefined if he cancels. */
async function importTiled({ loadTiled }: Manifest, file: File, files: readonly File[]): Promise<unknown> {
  const [tiled, bytes] = await Promise.all([loadTiled!(), bytesOf(file)]);
  async function readBeside(path: string): Promise<Uint8Array | undefined> {
    const beside = files.find(({ name }) => name === path.split(/[\\/]/).at(-1));
    return beside && bytesOf(beside);
  }
  const read: ReadTiled = (meanings) => tiled.importMap(bytes, file.name, { readBeside, meanings });
  const first = await read([]);
  return first.notes.length ? askForMeanings(first, read) : first.map;
}

/** Adds the map to My designs, and gives its id. A Tiled map may come with its tilesets. Rejects with a FileError. */
export async function openFiles(files: readonly File[]): Promise<string | undefined> {
  const file = files.find(({ name }) => /\.tm[jx]$/i.test(name)) ?? files.find(({ name }) => !TILESET.test(name));
  if (!file) throw new FileError(`${files[0]!.name}: this is a tileset. Pick it together with its map.`);
  const { name } = file;
  if (/\.zip$/i.test(name)) throw new FileError(`${name}: unpack this archive, and open the map that is in it.`);
  const bytes = await bytesOf(file);
  const tiled = isTiled(bytes, name) ? EDITABLE_GAMES.map(manifestOf).find(({ loadTiled }) => loadTiled) : undefined;
  const format = await loadFormat(tiled?.id ?? readGameId(bytes, name, EDITABLE_GAMES));
  const map = tiled ? await importTiled(tiled, file, files) : readFile(bytes, name, format.editorSpec.fileSchema);
  if (!map) return undefined;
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
