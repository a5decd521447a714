// New maps. A game's generator drafts them, and only those that pass the game's checks are given out.
import { ChoiceError } from '../engine/choice-error.ts';
import type { Game } from '../engine/game.ts';
import { deriveSeed } from '../engine/random.ts';
import { configure } from '../engine/settings.ts';

export interface MapGenerator {
  /** The modes that it makes maps for. */
  modes: readonly string[];
  /** As a map file holds it. The same seed gives the same draft in every JavaScript engine. It may fail the checks. */
  draft(seed: number, mode: string): { name: string };
}

const MAX_DRAFTS = 200;

/** The drafts from this seed that pass the checks, in order. */
export function* checkedMaps(
  game: Game,
  generator: MapGenerator,
  mode: string,
  seed: number,
): Generator<{ name: string }, void> {
  if (!generator.modes.includes(mode))
    throw new ChoiceError(`${game.id} makes no maps for "${mode}". It makes them for: ${generator.modes.join(', ')}.`);
  const { tuning } = configure(game, { mode });
  for (let count = 0; count < MAX_DRAFTS; count++) {
    const file = generator.draft(deriveSeed(seed, count), mode);
    const { data: map, error } = game.mapSchema.safeParse(file);
    if (!error && !game.modeFault?.(mode, map) && !game.mapFaults?.(map, tuning).length) yield file;
  }
}
