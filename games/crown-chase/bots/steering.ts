// Turns an objective into stick input: follows the path, swerves round trails and people, and turns at a human rate.
import { VIEWS_PER_SECOND } from '../../../src/engine/game.ts';
import { JamWatch } from '../../../src/engine/jam.ts';
import { atan2, cos, hypot, radians, sin, turnTowards, wrapAngle } from '../../../src/engine/maths.ts';
import { distance, flatDistance, type Vec3, yawTowards } from '../../../src/engine/vector.ts';
import type { Input } from '../rules/input.ts';
import { jumpReadyAt } from '../rules/jumping.ts';
import { BUILD } from '../rules/stage.ts';
import type { Mind, Objective } from './mind.ts';
import { footingUnder } from './nav-map.ts';
import type { Scene } from './perception.ts';

/** She takes off this long before she would reach a ledge or a trail. */
const LEDGE_SECONDS = 0.2;
const TRAIL_SECONDS = 0.14;
const STANDING_METRES = 0.9;

function isTrailAhead({ own, tick }: Scene, { nav, trails, skill }: Mind): boolean {
  if (!skill.isCunning || own.isSlowed) return false;
  const footing = footingUnder(nav, own.x + own.vx * TRAIL_SECONDS, own.y, own.z + own.vz * TRAIL_SECONDS);
  return footing !== undefined && trails.isWet(footing, tick);
}

function isHolderAbove({ own, holder }: Scene, { config: { tuning } }: Mind): boolean {
  if (!holder?.isSeen || holder.metres > tuning.swipeReachMetres * 1.5) return false;
  return holder.y - own.y > BUILD.stepHeight * 2 && holder.y - own.y < tuning.jumpMetres * 2;
}

/** When to jump: at a ledge on her way, over a trail that she could not swerve round, and at a holder above her. */
function wantsToJump(scene: Scene, mind: Mind, ledge: Vec3 | undefined): boolean {
  const { own, tick } = scene;
  if (!own.isGrounded || own.touchUp || tick < jumpReadyAt(own, mind.config.tuning)) return false;
  if (ledge) return flatDistance(own, ledge) < STANDING_METRES + hypot(own.vx, own.vz) * LEDGE_SECONDS;
  return isHolderAbove(scene, mind) || isTrailAhead(scene, mind);
}

export type Stick = Pick<Input, 'moveX' | 'moveZ' | 'jump'>;

const AT_REST: Stick = { moveX: 0, moveZ: 0, jump: false };

const SWERVES = [0, 20, -20, 42, -42].map(radians).map((angle) => ({ angle, sin: sin(angle), cos: cos(angle) }));
const FEELER_METRES = [0.8, 1.6, 2.4];
/** A turn larger than this is made at once, like a flick of the stick. */
const FLICK = radians(125);

export class Steering {
  /** Undefined while the stick is at rest. */
  private heading: number | undefined;
  private readonly jam: JamWatch;

  constructor(private readonly mind: Mind) {
    this.jam = new JamWatch(mind.random);
  }

  steer(scene: Scene, objective: Objective | undefined): Stick {
    const { own, tick } = scene;
    const { skill, nav } = this.mind;
    if (!objective || (objective.stopMetres && distance(own, objective.goal) < objective.stopMetres)) {
      this.heading = undefined;
      return AT_REST;
    }
    if (objective.isStraight) {
      this.heading = yawTowards(own, objective.goal);
      return { moveX: sin(this.heading), moveZ: cos(this.heading), jump: objective.isLeap === true };
    }
    const next = nav.paths.waypoint(own, objective.goal);
    const ledge = next.isLedge ? next : undefined;
    const direct = atan2(next.x - own.x, next.z - own.z);
    const way = ledge ? direct : this.swerved(scene, direct, objective);
    const wanted = this.jam.headingFor(way, own, tick, this.heading === undefined || tick <= own.stunnedUntil);
    const last = this.heading ?? wanted;
    const isFlick = Math.abs(wrapAngle(wanted - last)) > FLICK;
    this.heading = isFlick ? wanted : turnTowards(last, wanted, radians(skill.turnDegreesPerSecond) / VIEWS_PER_SECOND);
    // Easing off while she turns on to a near goal keeps her from circling it.
    const isOvershooting = objective.stopMetres && Math.abs(wrapAngle(wanted - this.heading)) > radians(20);
    const push = isOvershooting ? skill.pace / 2 : skill.pace;
    return {
      moveX: sin(this.heading) * push,
      moveZ: cos(this.heading) * push,
      jump: wantsToJump(scene, this.mind, ledge),
    };
  }

  /** The heading near to `direct` that makes the most progress. */
  private swerved(scene: Scene, direct: number, { goal }: Objective): number {
    const metres = hypot(scene.own.x - goal.x, scene.own.z - goal.z);
    const x = sin(direct);
    const z = cos(direct);
    let best = direct;
    let max = 0;
    for (let at = 0; at < SWERVES.length; at++) {
      const swerve = SWERVES[at]!;
      // Even at full speed this would gain too little, and so would the wider ones.
      if (swerve.cos <= max) break;
      const ease = this.easeAlong(scene, x * swerve.cos + z * swerve.sin, z * swerve.cos - x * swerve.sin, metres);
      if (swerve.angle === 0 && ease === 1) return direct;
      // The path itself is known to be open, even where it is tight.
      if (swerve.angle !== 0 && ease < 0) continue;
      const heading = direct + swerve.angle;
      const steadiness = 1 - Math.abs(wrapAngle(heading - (this.heading ?? heading))) * 0.15;
      const gain = swerve.cos * Math.abs(ease) * steadiness;
      if (gain <= max) continue;
      best = heading;
      max = gain;
    }
    return best;
  }

  /**
   * The fraction of her speed that she would keep in this direction. It is negative if it passes close to furniture.
   */
  private easeAlong({ own, hunters, tick }: Scene, x: number, z: number, max: number): number {
    const { nav, trails, skill, config } = this.mind;
    const wetLoss = (1 - config.tuning.trailSpeedFactor) * skill.trailCare;
    let ease = 1;
    let isTight = false;
    for (let at = 0; at < FEELER_METRES.length; at++) {
      const metres = FEELER_METRES[at]!;
      if (metres > max) break;
      const footing = footingUnder(nav, own.x + x * metres, own.y, own.z + z * metres);
      isTight ||= !footing?.isRoomy;
      if (footing && trails.isWet(footing, tick)) ease -= wetLoss / FEELER_METRES.length;
    }
    for (let at = 0; at < hunters.length; at++) {
      const other = hunters[at]!;
      if (hypot(own.x + x - other.x, own.z + z - other.z) < BUILD.radius * 1.8) ease *= 0.6;
    }
    return isTight ? -ease : ease;
  }
}
