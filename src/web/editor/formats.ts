// Each game's map format, downloaded when it is first wanted.
import { loadEditorSpec } from '../games.ts';
import { manifestOf } from '../registry.ts';
import { MapFormat } from './format.ts';

const formats = new Map<string, MapFormat>();

export async function loadFormat(id: string): Promise<MapFormat> {
  const [game, editorSpec] = await Promise.all([manifestOf(id).loadRules(), loadEditorSpec(id)]);
  if (!formats.has(id)) formats.set(id, new MapFormat(game, editorSpec));
  return formats.get(id)!;
}
