// The settings of the three bot levels.
import type { BotLevel } from '../../../src/engine/bot.ts';

export interface Skill {
  /** The time on a target before each shot. */
  aimSeconds: number;
  /** The maximum aiming error, in radians. */
  wobble: number;
  /** It shoots at zombies within this. */
  shootMetres: number;
  /** It backs away from zombies within this. */
  waryMetres: number;
  /** It fetches fuel itself when the shield is below this share. */
  fuelShare: number;
  /** It fetches ammunition itself when the shelter has no more rounds than this. */
  spareRounds: number;
  /** It looks for strangers for this share of the time until the bus. */
  gatheringShare: number;
  /** It goes out after zombies that are this near its shelter. In `classic`, if this is not 0, it goes after all. */
  huntMetres: number;
}

export const SKILLS: Record<BotLevel, Skill> = {
  easy: {
    aimSeconds: 0.9,
    wobble: 0.2,
    shootMetres: 11,
    waryMetres: 2.5,
    fuelShare: 0.1,
    spareRounds: 0,
    gatheringShare: 0,
    huntMetres: 0,
  },
  normal: {
    aimSeconds: 0.5,
    wobble: 0.09,
    shootMetres: 9,
    waryMetres: 4,
    fuelShare: 0.25,
    spareRounds: 5,
    gatheringShare: 0.15,
    huntMetres: 22,
  },
  hard: {
    aimSeconds: 0.25,
    wobble: 0.03,
    shootMetres: 10,
    waryMetres: 5,
    fuelShare: 0.45,
    spareRounds: 15,
    gatheringShare: 0.45,
    huntMetres: 30,
  },
};
