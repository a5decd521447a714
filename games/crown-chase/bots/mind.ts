// A bot's working state, and the objectives that her tactics produce.
import type { BotBrief } from '../../../src/engine/bot.ts';
import { createRandom, nextFloat, type Random } from '../../../src/engine/random.ts';
import type { Vec3 } from '../../../src/engine/vector.ts';
import type { Config } from '../rules/state.ts';
import { type NavMap, navMapOf } from './nav-map.ts';
import type { Scene } from './perception.ts';
import { SKILLS, type Skill } from './skill.ts';
import { TrailMap } from './trail-map.ts';

export interface Objective {
  tactic: 'grab' | 'touch up' | 'flee' | 'search' | 'ambush' | 'lay trail' | 'head off' | 'cut off';
  goal: Vec3;
  /** She lets go of the stick this near to the goal. Without it she runs on through. */
  stopMetres?: number;
  /** The tactic keeps this objective until this tick, so that she does not oscillate. */
  until?: number;
}

export interface Mind {
  /** During the frenzy, this has the frenzy's speeds. */
  config: Config;
  skill: Skill;
  nav: NavMap;
  trails: TrailMap;
  random: Random;
  /** From 0 to 1, fixed for the match, so that bots of one level do not all do the same thing at once. */
  temper: number;
  /** What she decided last time. */
  objective: Objective | undefined;
}

/** Returns an objective if the tactic applies to the scene. */
export type Tactic = (scene: Scene, mind: Mind) => Objective | undefined;

export function createMind({ config, level, seed }: BotBrief<Config>): Mind {
  const nav = navMapOf(config);
  const random = createRandom(seed);
  const trails = new TrailMap(nav.paths.graph, config.tuning);
  return { config, skill: SKILLS[level], nav, trails, random, temper: nextFloat(random), objective: undefined };
}

/** This tactic's previous objective, if it has not expired. */
export const unexpired = ({ objective }: Mind, tactic: Objective['tactic'], tick: number): Objective | undefined =>
  objective?.tactic === tactic && tick < (objective.until ?? 0) ? objective : undefined;
