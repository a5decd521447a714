// The names of games, modes and maps in the history.
import { findManifest } from '../registry.ts';

export const gameName = (game: string): string => findManifest(game)?.name ?? game;

/** A shipped mode or map is stored by its id, which is its name in lower case with dashes. */
export const titleOf = (id: string): string =>
  /^[a-z-]+$/.test(id) ? id[0]!.toUpperCase() + id.slice(1).replaceAll('-', ' ') : id;
