// Games cache what they derive from a map or a config by its identity, which is lost on the way to a worker.
import type { GameConfig } from '../engine/game.ts';

/** Few, since what is derived from each stays in memory with it. */
const KEPT = 8;

function intern<Value>(kept: Map<string, Value>, key: string, value: Value): Value {
  const known = kept.get(key) ?? value;
  kept.delete(key);
  kept.set(key, known);
  if (kept.size > KEPT) kept.delete(kept.keys().next().value!);
  return known;
}

const maps = new Map<string, unknown>();
const configs = new Map<string, GameConfig>();

/** The same object for a config that equals a recent one, and failing that, the same map. */
export const interned = (config: GameConfig): GameConfig =>
  intern(configs, JSON.stringify(config), { ...config, map: intern(maps, JSON.stringify(config.map), config.map) });
