// What a bot thinks with, and the errands that her tactics send her on.
import type { BotBrief } from '../../../src/engine/bot.ts';
import { createRandom, nextFloat, type Random } from '../../../src/engine/random.ts';
import type { Vec3 } from '../../../src/engine/vector.ts';
import type { Config } from '../rules/state.ts';
import { type Floor, floorOf } from './floor.ts';
import type { Scene } from './senses.ts';
import { SKILLS, type Skill } from './skill.ts';
import { TrailMap } from './trail-map.ts';

export interface Errand {
  tactic: 'grab' | 'touch up' | 'flee' | 'search' | 'ambush' | 'lay trail' | 'head off' | 'cut off';
  goal: Vec3;
  /** She lets go of the stick this near to the goal. Without it she runs on through. */
  stopMetres?: number;
  /** The tick until which the tactic stands by this errand, so that she does not dither. */
  until?: number;
}

export interface Mind {
  /** In the frenzy, its speeds are the frenzy's. */
  config: Config;
  skill: Skill;
  floor: Floor;
  trails: TrailMap;
  random: Random;
  /** From 0 to 1, fixed for the match, so that bots of one level do not all do the same thing at once. */
  temper: number;
  /** What she decided last time. */
  errand: Errand | undefined;
}

/** Gives an errand if the tactic suits the scene. */
export type Tactic = (scene: Scene, mind: Mind) => Errand | undefined;

export function createMind({ config, level, seed }: BotBrief<Config>): Mind {
  const floor = floorOf(config);
  const random = createRandom(seed);
  const trails = new TrailMap(floor.paths.graph, config.tuning);
  return { config, skill: SKILLS[level], floor, trails, random, temper: nextFloat(random), errand: undefined };
}

/** The errand that this tactic gave before, while it still stands. */
export const standing = ({ errand }: Mind, tactic: Errand['tactic'], tick: number): Errand | undefined =>
  errand?.tactic === tactic && tick < (errand.until ?? 0) ? errand : undefined;
