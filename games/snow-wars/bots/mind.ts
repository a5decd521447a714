// A bot's working state, and the objectives that his tactics produce.
import type { BotBrief } from '../../../src/engine/bot.ts';
import type { Seat } from '../../../src/engine/game.ts';
import { createRandom, nextFloat, type Random } from '../../../src/engine/random.ts';
import type { Vec3 } from '../../../src/engine/vector.ts';
import type { Config } from '../rules/state.ts';
import { areEnemies, tuningOf } from '../rules/teams.ts';
import { type NavMap, navMapOf, upsideDown } from './nav-map.ts';
import type { Situation } from './perception.ts';
import { type Haste, SKILLS, type Skill } from './skill.ts';

export interface Objective {
  tactic: 'retreat' | 'wind down' | 'fetch present' | 'snatch present' | 'fight' | 'hunt' | 'probe';
  /** A place to find a path to, or a heading to step along. */
  way: Vec3 | number;
  haste: Haste;
  /** He looks where he is going, and not at his target. */
  isBackTurned?: boolean;
}

export interface Mind {
  /** With the tuning of his own side. */
  config: Config;
  skill: Skill;
  nav: NavMap;
  random: Random;
  enemies: readonly Seat[];
  teammates: readonly Seat[];
  /** From 0 to 1, fixed for the match, so that bots of one level do not all do the same thing at once. */
  temper: number;
  /** His skill's reach, or less if the tuning makes snowballs fall short of that. */
  reachMetres: number;
}

/** Called on every view. Returns an objective if the tactic applies to the situation. */
export type Tactic = (situation: Situation) => Objective | undefined;

export function createMind({ config, seat, level, seed }: BotBrief<Config>): Mind {
  const { snowballMetresPerSecond: speed, snowballGravityMetresPerSecond2: gravity } = config.tuning;
  const skill = SKILLS[level];
  const nav = navMapOf(config.map);
  const random = createRandom(seed);
  const others = Array.from({ length: config.players }, (_, other) => other).filter((other) => other !== seat);
  const tuning = tuningOf(seat, config);
  return {
    // A copy has another layout in V8, which slows the rules that bots call too.
    config: tuning === config.tuning ? config : { ...config, tuning },
    skill,
    nav: config.map.isTwinned && nextFloat(random) < 0.5 ? upsideDown(nav) : nav,
    random,
    enemies: others.filter((other) => areEnemies(seat, other, config)),
    teammates: others.filter((other) => !areEnemies(seat, other, config)),
    temper: nextFloat(random),
    reachMetres: Math.min(skill.reachMetres, (speed * speed) / gravity),
  };
}
