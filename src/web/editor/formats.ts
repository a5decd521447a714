// Each game's map format, downloaded when it is first wanted.
import { listingOf } from '../../registry/catalog.ts';
import { loadLegend } from '../games.ts';
import { MapFormat } from './format.ts';

const formats = new Map<string, MapFormat>();

export async function loadFormat(id: string): Promise<MapFormat> {
  const [game, legend] = await Promise.all([listingOf(id).loadRules(), loadLegend(id)]);
  if (!formats.has(id)) formats.set(id, new MapFormat(game, legend));
  return formats.get(id)!;
}
