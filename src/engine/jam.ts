// Gets a bot unstuck: if it has tried to move for a while and has not, it steps aside for a moment.
import { hypot, radians } from './maths.ts';
import { nextFloat, type Random } from './random.ts';
import { ticksIn } from './ticks.ts';
import type { Spot } from './vector.ts';

const JAM_METRES = 0.4;
const JAM_SECONDS = 0.7;
const SIDESTEP_SECONDS = 0.35;

export class JamWatch {
  private readonly progress = { x: 0, z: 0, tick: 0 };
  private sidestep = { heading: 0, until: 0 };

  constructor(private readonly random: Random) {}

  /** The heading to take in place of `wanted`. `isExcused` says that something kept the bot from moving. */
  headingFor(wanted: number, at: Spot, tick: number, isExcused: boolean): number {
    const { progress } = this;
    const isMoving = isExcused || hypot(at.x - progress.x, at.z - progress.z) >= JAM_METRES;
    const isJammed = !isMoving && tick - progress.tick >= ticksIn(JAM_SECONDS);
    if (isMoving || isJammed) {
      progress.x = at.x;
      progress.z = at.z;
      progress.tick = tick;
    }
    if (isJammed) {
      const heading = wanted + radians(nextFloat(this.random) < 0.5 ? 100 : -100);
      this.sidestep = { heading, until: tick + ticksIn(SIDESTEP_SECONDS) };
    }
    return tick < this.sidestep.until ? this.sidestep.heading : wanted;
  }
}
