// A design from files that someone picked: a map, rules, or one of each.
import { FileError, withSource } from '../../engine/files/fault.ts';
import { partOf, readFile, readGameId } from '../../engine/files/reader.ts';
import { readRules } from '../../engine/files/rules.ts';
import { MAX_BYTES, textOf } from '../../engine/files/text.ts';
import { treeOf } from '../../engine/files/tree.ts';
import type { Design } from '../../engine/settings.ts';
import { manifestOf, manifests } from '../registry.ts';

interface Opened {
  name: string;
  bytes: Uint8Array;
  /** A map has a name, and rules have none. */
  isMap: boolean;
  game: string | undefined;
}

async function open(file: File): Promise<Opened> {
  const { name } = file;
  const bytes = new Uint8Array(await file.slice(0, MAX_BYTES + 1).arrayBuffer());
  const tree = withSource(name, () => treeOf(textOf(bytes)));
  const ids = manifests.map(({ id }) => id);
  const game = partOf(tree, 'game') && readGameId(bytes, name, ids);
  return { name, bytes, isMap: partOf(tree, 'name') !== undefined, game };
}

/** `presumed` is the game of a file that names none. Rejects with a FileError. */
export async function designIn(files: readonly File[], presumed: string): Promise<Design> {
  const opened = await Promise.all(files.slice(0, 3).map(open));
  const [maps, rules] = [opened.filter(({ isMap }) => isMap), opened.filter(({ isMap }) => !isMap)];
  if (maps.length > 1 || rules.length > 1) throw new FileError('Pick one map file, one rule file, or one of each.');
  const game = await manifestOf(opened.find(({ game }) => game)?.game ?? presumed).loadRules();
  const map = maps[0] && (readFile(maps[0].bytes, maps[0].name, game.mapSchema) as { name: string });
  const tuning = rules[0] && readRules(rules[0].bytes, rules[0].name, game);
  return { game: game.id, name: map?.name ?? rules[0]!.name.replace(/\.\w+$/, ''), map, tuning };
}
