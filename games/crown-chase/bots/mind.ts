// A bot's working state, and the objectives that her tactics produce.

import type { BotBrief } from '../../../src/engine/bot.ts';
import { createRandom, nextFloat, type Random } from '../../../src/engine/random.ts';
import { tuningFor } from '../../../src/engine/tuning.ts';
import type { Vec3 } from '../../../src/engine/vector.ts';
import type { Config } from '../rules/state.ts';
import { type NavMap, navMapOf } from './nav-map.ts';
import type { Scene } from './perception.ts';
import { SKILLS, type Skill } from './skill.ts';
import { TrailMap } from './trail-map.ts';

export interface Objective {
  tactic: 'grab' | 'touch up' | 'flee' | 'search' | 'ambush' | 'lay trail' | 'head off' | 'cut off' | 'probe';
  goal: Vec3;
  /** She lets go of the stick this near to the goal. Without it she runs on through. */
  stopMetres?: number;
  /** The tactic keeps this objective until this tick, so that she does not oscillate. */
  until?: number;
  /** She goes straight for the goal without looking for a path, and in a leap she jumps as well. */
  isStraight?: boolean;
  isLeap?: boolean;
}

export interface Mind {
  /** With her own tuning. */
  config: Config;
  /** Her top speed as a hunter and her acceleration, which are greater during the frenzy. */
  speed: number;
  grip: number;
  /** By seat: the top speed of a hunter, outside the frenzy. */
  speeds: readonly number[];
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

export function createMind({ config, seat, level, seed }: BotBrief<Config>): Mind {
  const nav = navMapOf(config);
  const random = createRandom(seed);
  const trails = new TrailMap(nav.paths.graph, config.tuning);
  const speeds = Array.from({ length: config.players }, (_, each) => tuningFor(config.tuning, each).runMetresPerSecond);
  const tuning = tuningFor(config.tuning, seat);
  return {
    // A copy has another layout in V8, which slows the rules that bots call too.
    config: tuning === config.tuning ? config : { ...config, tuning },
    speed: tuning.runMetresPerSecond,
    grip: tuning.accelerationMetresPerSecond2,
    speeds,
    skill: SKILLS[level],
    nav,
    trails,
    random,
    temper: nextFloat(random),
    objective: undefined,
  };
}

/** This tactic's previous objective, if it has not expired. */
export const unexpired = ({ objective }: Mind, tactic: Objective['tactic'], tick: number): Objective | undefined =>
  objective?.tactic === tactic && tick < (objective.until ?? 0) ? objective : undefined;
