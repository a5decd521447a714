// A map that is named on the command line. A file says for itself which game it is for.
import { existsSync } from 'node:fs';
import { readFile, readGameId } from '../engine/files/reader.ts';
import type { Game, GameConfig } from '../engine/game.ts';
import { ChoiceError, configure } from '../engine/settings.ts';
import { catalog, type Listing, listingOf } from '../registry/catalog.ts';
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

/** A map file, or a shipped map of one of `listings`. `verb` says in a message what it was wanted for. */
export async function openMap(map: string, listings: readonly Listing[], verb: string): Promise<OpenMap> {
  const games = await Promise.all(listings.map(({ loadRules }) => loadRules()));
  if (isMapFile(games, map)) return openMapFile(map);
  for (const [index, game] of games.entries()) {
    const mode = game.modes.find(({ maps }) => maps.includes(map));
    if (mode) return { listing: listings[index]!, game, config: configure(game, { mode: mode.id, map }) };
  }
  const known = games.flatMap(({ maps }) => Object.keys(maps)).join(', ');
  throw new ChoiceError(`There is no map "${map}" to ${verb}. Name a map file, or one of: ${known}.`);
}
