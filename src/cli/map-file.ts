// A map that is named on the command line. A file says for itself which game it is for.
import { existsSync } from 'node:fs';
import { catalog, type Listing, listingOf } from '../catalog/catalog.ts';
import { readFile, readGameId } from '../files/reader.ts';
import type { Game, GameConfig } from '../sim/game.ts';
import { configure } from '../sim/settings.ts';
import { bytesOf } from './disk.ts';

export interface OpenMap {
  listing: Listing;
  game: Game;
  /** The game's defaults, on this map. */
  config: GameConfig;
}

/** A shipped map's id wins over a file of that name. A bare word that is neither is taken for a mistyped id. */
export const isMapFile = (games: readonly Game[], map: string): boolean =>
  !games.some(({ maps }) => Object.hasOwn(maps, map)) && (/[./\\]/.test(map) || existsSync(map));

export async function openMapFile(file: string): Promise<OpenMap> {
  const bytes = await bytesOf(file);
  const ids = catalog.map(({ id }) => id);
  const listing = listingOf(readGameId(bytes, file, ids));
  const game = await listing.loadRules();
  const map = readFile(bytes, file, game.mapSchema);
  return { listing, game, config: { ...configure(game), map } };
}
