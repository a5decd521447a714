// What a game tells the arcade about itself. It runs on every thread, so its screens are in a manifest of their own
// (`src/kit/ui-manifest.ts`). Everything large is behind a loader, so a page downloads only the game in play.
import type { Bots, TurnBots } from '../engine/bot.ts';
import type { Tour } from '../engine/challenge.ts';
import type { Game } from '../engine/game.ts';
import type { AddCommands } from './commands.ts';
import type { MapGenerator } from './generator.ts';
import type { TiledMaps } from './tiled.ts';

/** Raised when a manifest or a game that was written for the last version would no longer work. */
export const API_VERSION = 1;

export interface Manifest {
  apiVersion: typeof API_VERSION;
  id: string;
  name: string;
  tagline: string;
  /** Its place among the games, lowest first. Games without one come last. */
  order?: number;
  /** What the podium calls the leader in a column of the results, by the column's label. */
  awards?: Record<string, string>;
  /** A page of its own, outside any match. The path is one word after a slash. */
  page?: { label: string; path: string };
  loadRules(): Promise<Game>;
  loadBots(): Promise<Bots | TurnBots>;
  /** Commands of its own, under `rumpus`. They are loaded for every command, so they should load their work later. */
  loadCommands?(): Promise<{ addCommands: AddCommands }>;
  /** For a game whose maps are made of tiles. */
  loadTiled?(): Promise<TiledMaps>;
  /** For a game that can make its own maps. */
  loadGenerator?(): Promise<MapGenerator>;
  loadTour?(): Promise<Tour>;
}

/** `tiddly-winks` gives "Tiddly Winks". */
export const nameFor = (id: string): string =>
  id.replace(/(^|-)(\w)/g, (_, dash, letter) => `${dash && ' '}${letter.toUpperCase()}`);
