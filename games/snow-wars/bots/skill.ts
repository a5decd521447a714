// The settings of the three bot levels. Every level has the same view and inputs as a person.
import type { BotLevel } from '../../../src/engine/bot.ts';

/** Hurrying saves some stamina, and dashing spends it all. */
export type Haste = 'walk' | 'hurry' | 'dash';

export interface Skill {
  /** He acts on what he saw this long ago, and assumes that everyone has kept their course since. */
  reactionSeconds: number;
  turnDegreesPerSecond: number;
  /** The maximum error of a throw, to either side. Small errors are likelier than large ones. */
  aimErrorDegrees: number;
  /** He leads his target by between this fraction of its movement and all of it. */
  minLead: number;
  /** The usual wait between throws, on top of what the rules demand. */
  pauseSeconds: number;
  /** He throws from no further than this, and closes in to about half of it. */
  reachMetres: number;
  /** He steps aside for a present that is this near. */
  detourMetres: number;
  /** How far he pushes the stick in a fight. */
  footwork: number;
  /** Whether he sprints about the field, and chases weak enemies. */
  isKeen: boolean;
  /** How he runs for home. */
  flight: Haste;
  /** Whether he sidesteps snowballs and jumps about. */
  isNimble: boolean;
}

export const SKILLS: Record<BotLevel, Skill> = {
  easy: {
    reactionSeconds: 0.5,
    turnDegreesPerSecond: 170,
    aimErrorDegrees: 16,
    minLead: 0.2,
    pauseSeconds: 0.8,
    reachMetres: 14,
    detourMetres: 4,
    footwork: 0.45,
    isKeen: false,
    flight: 'walk',
    isNimble: false,
  },
  normal: {
    reactionSeconds: 0.3,
    turnDegreesPerSecond: 280,
    aimErrorDegrees: 9,
    minLead: 0.7,
    pauseSeconds: 0.4,
    reachMetres: 16,
    detourMetres: 11,
    footwork: 0.62,
    isKeen: true,
    flight: 'hurry',
    isNimble: false,
  },
  hard: {
    reactionSeconds: 0.2,
    turnDegreesPerSecond: 420,
    aimErrorDegrees: 5.5,
    minLead: 0.8,
    pauseSeconds: 0.15,
    reachMetres: 17,
    detourMetres: 11,
    footwork: 0.9,
    isKeen: true,
    flight: 'dash',
    isNimble: true,
  },
};
