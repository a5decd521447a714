// Each game's map format, downloaded when it is first wanted.
import { listingOf } from '../../registry/catalog.ts';
import { loadEditorSpec } from '../games.ts';
import { MapFormat } from './format.ts';

const formats = new Map<string, MapFormat>();

export async function loadFormat(id: string): Promise<MapFormat> {
  const [game, editorSpec] = await Promise.all([listingOf(id).loadRules(), loadEditorSpec(id)]);
  if (!formats.has(id)) formats.set(id, new MapFormat(game, editorSpec));
  return formats.get(id)!;
}
