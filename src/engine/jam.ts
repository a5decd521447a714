// Gets a bot unstuck: if it has tried to move for a while and has not, it steps aside for a moment.
import { radians } from './maths.ts';
import { nextFloat, type Random } from './random.ts';
import { ticksIn } from './ticks.ts';
import { flatDistance, type Spot } from './vector.ts';

const JAM_METRES = 0.4;
const JAM_SECONDS = 0.7;
const SIDESTEP_SECONDS = 0.35;

export class JamWatch {
  private progress: Spot & { tick: number } = { x: 0, z: 0, tick: 0 };
  private sidestep = { heading: 0, until: 0 };

  constructor(private readonly random: Random) {}

  /** The heading to take in place of `wanted`. `isExcused` says that something kept the bot from moving. */
  headingFor(wanted: number, at: Spot, tick: number, isExcused: boolean): number {
    const isMoving = isExcused || flatDistance(at, this.progress) >= JAM_METRES;
    const isJammed = !isMoving && tick - this.progress.tick >= ticksIn(JAM_SECONDS);
    if (isMoving || isJammed) this.progress = { x: at.x, z: at.z, tick };
    if (isJammed) {
      const heading = wanted + radians(nextFloat(this.random) < 0.5 ? 100 : -100);
      this.sidestep = { heading, until: tick + ticksIn(SIDESTEP_SECONDS) };
    }
    return tick < this.sidestep.until ? this.sidestep.heading : wanted;
  }
}
