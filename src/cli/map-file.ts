// A map that is named on the command line. A file says for itself which game it is for.
import { existsSync } from 'node:fs';
import { ChoiceError } from '../engine/choice-error.ts';
import { readFile, readGameId } from '../engine/files/reader.ts';
import type { Game, GameConfig } from '../engine/game.ts';
import { configure } from '../engine/settings.ts';
import type { Manifest } from '../registry/manifest.ts';
import type { Registry } from '../registry/registry.ts';
import { bytesOf } from './disk.ts';

export interface OpenMap {
  manifest: Manifest;
  game: Game;
  /** The game's defaults, on this map. */
  config: GameConfig;
}

/** A shipped map's id wins over a file of that name. A bare word that is neither is taken for a mistyped id. */
export const isMapFile = (games: readonly Game[], map: string): boolean =>
  !games.some(({ maps }) => Object.hasOwn(maps, map)) && (/[./\\]/.test(map) || existsSync(map));

export async function openMapFile({ manifests, manifestOf }: Registry, file: string): Promise<OpenMap> {
  const bytes = await bytesOf(file);
  const ids = manifests.map(({ id }) => id);
  const manifest = manifestOf(readGameId(bytes, file, ids));
  const game = await manifest.loadRules();
  const map = readFile(bytes, file, game.mapSchema);
  return { manifest, game, config: { ...configure(game), map } };
}

/** A map file, or a shipped map of one of the given games. `verb` says in a message what it was wanted for. */
export async function openMap(
  registry: Registry,
  map: string,
  gameIds: readonly string[],
  verb: string,
): Promise<OpenMap> {
  const games = await Promise.all(gameIds.map((id) => registry.manifestOf(id).loadRules()));
  if (isMapFile(games, map)) return openMapFile(registry, map);
  for (const game of games) {
    const mode = game.modes.find(({ maps }) => maps.includes(map));
    if (mode) return { manifest: registry.manifestOf(game.id), game, config: configure(game, { mode: mode.id, map }) };
  }
  const known = games.flatMap(({ maps }) => Object.keys(maps)).join(', ');
  throw new ChoiceError(`There is no map "${map}" to ${verb}. Name a map file, or one of: ${known}.`);
}
