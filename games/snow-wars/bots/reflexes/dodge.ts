// A nimble bot sidesteps a snowball that he sees coming, though not one straight after another.
import { atan2, cos, hypot, sin } from '../../../../src/engine/maths.ts';
import { TICK_SECONDS, ticksIn } from '../../../../src/engine/ticks.ts';
import type { Mind } from '../mind.ts';
import type { Situation } from '../perception.ts';

const NEAR_MISS_METRES = 0.9;
/** A snowball that is due sooner cannot be dodged, and one that is due later can wait. */
const WARNING_SECONDS = [0.12, 0.7] as const;
const DODGE_SECONDS = 0.35;
const RECOVERY_SECONDS = 1.6;

/** The way out from under the first snowball that is on course to hit him from the front. */
function escapeFrom({ own, tick, noticed }: Situation): number | undefined {
  for (const ball of noticed.scene.balls) {
    if (ball.end || ball.owner === own.seat || ball.kind === 'shard') continue;
    const flown = (tick - ball.launchedAt) * TICK_SECONDS;
    const x = own.x - ball.x - ball.vx * flown;
    const z = own.z - ball.z - ball.vz * flown;
    const closingX = ball.vx - own.vx;
    const closingZ = ball.vz - own.vz;
    const speed = hypot(closingX, closingZ);
    const seconds = (x * closingX + z * closingZ) / (speed * speed);
    const aside = (x * closingZ - z * closingX) / speed;
    if (!(seconds > WARNING_SECONDS[0] && seconds < WARNING_SECONDS[1] && Math.abs(aside) < NEAR_MISS_METRES)) continue;
    if (ball.vx * sin(own.yaw) + ball.vz * cos(own.yaw) > 0) continue;
    // The thrower has allowed for the way that he is going, so the other way is the safe one.
    const drift = (own.vx * ball.vz - own.vz * ball.vx) / speed;
    return atan2(ball.vx, ball.vz) + ((Math.abs(drift) > 1 ? -drift : aside) > 0 ? Math.PI / 2 : -Math.PI / 2);
  }
  return undefined;
}

/** Gives the heading of a dodge while one lasts. */
export function dodging({ skill }: Mind): (situation: Situation) => number | undefined {
  let dodge: { heading: number; at: number } | undefined;
  return (situation) => {
    const { tick } = situation;
    if (skill.isNimble && (!dodge || tick - dodge.at > ticksIn(RECOVERY_SECONDS))) {
      const heading = escapeFrom(situation);
      dodge = heading === undefined ? undefined : { heading, at: tick };
    }
    return dodge && tick - dodge.at < ticksIn(DODGE_SECONDS) ? dodge.heading : undefined;
  };
}
