// With an enemy in sight: close in to a good distance, and strafe there.
import { clamp, hypot, lerp } from '../../../../src/engine/maths.ts';
import { atan2, cos, sin } from '../../../../src/engine/quick-angles.ts';
import { between } from '../../../../src/engine/random.ts';
import { ticksIn } from '../../../../src/engine/ticks.ts';
import { has, isInAura } from '../../rules/buffs.ts';
import type { Mind, Tactic } from '../mind.ts';
import { groundKind, OPEN, postNear } from '../nav-map.ts';

const STRAFE_SECONDS = [0.9, 2.4] as const;
/** Between two walls, turning back any sooner would leave him shaking on the spot. */
const SHORTEST_STRAFE_SECONDS = 0.5;
/** This far beyond his distance he finds a way to his target, and within it he circles. */
const SLACK_METRES = 4;
const FEELER_METRES = 1.5;
/** Having found no throw for this long, he goes round whatever is in the way. */
const PATIENCE_SECONDS = 3;

export function fight({ nav, config, random, temper, reachMetres }: Mind): Tactic {
  const usualMetres = reachMetres * lerp(0.38, 0.55, temper);
  let side = temper < 0.5 ? 1 : -1;
  let turnedAt = 0;
  let turnsAt = 0;
  return ({ own, tick, target }) => {
    if (!target?.isSeen) return undefined;
    const enemy = target.lastSeen;
    const metres = hypot(own.x - enemy.x, own.z - enemy.z);
    const isInvulnerable = isInAura(enemy.aura, 'infiniteHealth');
    const isPrey = !isInvulnerable && enemy.health < config.tuning.retreatBelowHealth;
    const isCharging = isPrey || (!isInvulnerable && has(own, 'infiniteHealth'));
    const wanted = isInvulnerable ? reachMetres : isCharging ? 0 : usualMetres;
    const isThwarted = !isInvulnerable && tick - (own.lastThrow?.launchedAt ?? 0) > ticksIn(PATIENCE_SECONDS);
    if (metres > wanted + SLACK_METRES || (isThwarted && metres > wanted)) {
      const haste = isCharging ? 'dash' : metres > reachMetres ? 'hurry' : 'walk';
      return { tactic: 'fight', way: postNear(nav, enemy), haste };
    }

    const facing = atan2(enemy.x - own.x, enemy.z - own.z);
    const aside = Math.PI / 2 - clamp((metres - wanted) / SLACK_METRES, -1, 1);
    const heading = facing + side * aside;
    const isBlocked =
      tick - turnedAt > ticksIn(SHORTEST_STRAFE_SECONDS) &&
      groundKind(nav, own.x + sin(heading) * FEELER_METRES, own.z + cos(heading) * FEELER_METRES) !== OPEN;
    if (tick >= turnsAt || isBlocked) {
      side = -side;
      turnedAt = tick;
      turnsAt = tick + ticksIn(between(random, ...STRAFE_SECONDS));
    }
    return { tactic: 'fight', way: facing + side * aside, haste: 'walk' };
  };
}
