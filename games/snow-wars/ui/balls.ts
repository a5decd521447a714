// Snowballs in the air, with their trails and shadows, and the splats that they end in.
import { Matrix4, Quaternion, Vector3 } from 'three';
import type { Seat } from '../../../src/engine/game.ts';
import { lerp } from '../../../src/engine/maths.ts';
import { floorUnder } from '../../../src/engine/mover.ts';
import { ticksIn } from '../../../src/engine/ticks.ts';
import { distance, type Vec3 } from '../../../src/engine/vector.ts';
import type { InstancedModel } from '../../../src/kit/toon/instanced-model.ts';
import { Model } from '../../../src/kit/toon/model.ts';
import { ease } from '../../../src/kit/toon/motion.ts';
import { FixedGroup } from '../../../src/kit/toon/scene.ts';
import { type Field, fieldOf, isInWater } from '../rules/field.ts';
import { type BallKind, type Flight, placeOf, radiusOf } from '../rules/flight.ts';
import { WATER_LEVEL } from '../rules/ground.ts';
import type { Config } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import type { Effects } from './effects.ts';
import type { OwnBall, Splat } from './own-throws.ts';
import { BUFF_COLOURS, colourOf, dyeOf, SNOW } from './palette.ts';

const CAPACITY = 400;
/** A ball starts in a hand, and has joined its true arc after this far. */
const JOINING_METRES = 6;
const TRAIL_TICKS = 7;
const STALE_SECONDS = 0.4;
const SPECK = { radius: 0.05, height: 0.1, stepHeight: 0 };
const UP = new Vector3(0, 1, 0);

const [matrix, turn, size] = [new Matrix4(), new Quaternion(), new Vector3()];

const [shown, tail, fromEye] = [new Vector3(), new Vector3(), new Vector3()];

const JOINED_AT_FIRST = ease(0, -JOINING_METRES / 3, JOINING_METRES);
const joinedAt = (place: Vec3, flight: Flight): number =>
  ease(distance(place, flight), -JOINING_METRES / 3, JOINING_METRES);

/** From another snowman's eye to his right hand. */
const handOf = ({ vx, vz }: Flight): Vector3 => fromEye.set(-vz, 0, vx).setLength(0.6).setY(0.15);

export class Balls {
  readonly root = new FixedGroup();
  private readonly balls: InstancedModel;
  private readonly trails: InstancedModel;
  private readonly field: Field;
  private landed: Set<number> | undefined;

  constructor(
    private readonly config: Config,
    private readonly effects: Effects,
  ) {
    this.field = fieldOf(config.map);
    const ball = new Model({ ink: 0.1, hasSteadyInk: true, castsShadow: false });
    const trail = new Model({
      ink: 0,
      rim: 0,
      castsShadow: false,
      material: { transparent: true, opacity: 0.6, depthWrite: false },
    });
    ball.ball(SNOW, [0, 0, 0], 1, { glow: 0.45, dye: 1, sides: 12 });
    trail.lathe(
      '#fff',
      [0, 0, 0],
      [
        [0.8, 0],
        [0.5, 0.35],
        [0, 1],
      ],
      { glow: 1, dye: 1, sides: 6 },
    );
    this.balls = ball.buildCopies(CAPACITY);
    this.trails = trail.buildCopies(CAPACITY);
    this.balls.name = 'balls';
    this.root.add(this.balls, this.trails);
  }

  clear(): void {
    this.balls.dismiss();
    this.trails.dismiss();
  }

  /** `reach` runs from the player's eye to his hand. */
  drawOwn(balls: readonly OwnBall[], splats: readonly Splat[], reach: Vector3): void {
    for (const { flight, tick } of balls) this.fly(flight, tick, '#7fb4ff', reach, 0.6);
    for (const { flight, at, victim } of splats) this.splat(flight.kind, this.shortOf(at, flight), victim);
  }

  drawOthers({ scene, tick }: View, viewer: Seat | undefined, isFrozen: boolean): void {
    const { config } = this;
    const landed = new Set<number>();
    for (const ball of scene.balls) {
      const { id, kind, owner, end } = ball;
      if ((owner === viewer && kind !== 'shard') || tick < ball.launchedAt) continue;
      if (!end || tick < end.at) {
        if (isFrozen) continue;
        if (kind === 'shard') this.fly(ball, tick, BUFF_COLOURS.superSnowball, fromEye.set(0, 0, 0), 1);
        else this.fly(ball, tick, colourOf(owner, viewer, config), handOf(ball), 1);
        continue;
      }
      landed.add(id);
      const isNews = this.landed?.has(id) === false && tick - end.at < ticksIn(STALE_SECONDS);
      // A hit on the player himself is shown by the camera instead.
      const isOnViewer = viewer !== undefined && end.victim === viewer;
      if (isNews && !isOnViewer) this.splat(kind, this.shortOf(placeOf(ball, end.at, config.tuning), ball), end.victim);
    }
    this.landed = landed;
  }

  /** So that a splat is not half inside what it hit. */
  private shortOf(at: Vec3, { vx, vz }: Flight): Vec3 {
    return new Vector3(-vx, 0, -vz).setLength(0.2).add(at);
  }

  private splat(kind: BallKind, at: Vec3, victim: Seat | undefined): void {
    const { effects } = this;
    if (kind === 'super') effects.play('superBurst', at);
    if (victim === undefined && isInWater(this.field, at)) effects.play('splash', { ...at, y: WATER_LEVEL + 0.1 });
    else effects.play(kind === 'shard' ? 'crumble' : victim === undefined ? 'splat' : 'hit', at);
  }

  private fly(flight: Flight, tick: number, trail: string, hand: Vector3, firstSize: number): void {
    const { tuning } = this.config;
    const truly = placeOf(flight, tick, tuning);
    const earlier = placeOf(flight, Math.max(flight.launchedAt, tick - TRAIL_TICKS), tuning);
    const joined = joinedAt(truly, flight);
    const at = shown.copy(truly).addScaledVector(hand, (1 - joined) / (1 - JOINED_AT_FIRST));
    tail
      .copy(earlier)
      .addScaledVector(hand, (1 - joinedAt(earlier, flight)) / (1 - JOINED_AT_FIRST))
      .sub(at);
    const isSuper = flight.kind === 'super';
    const radius = radiusOf(flight.kind, tuning) * (flight.kind === 'shard' ? 0.65 : lerp(firstSize, 1, joined));
    this.balls.put(matrix.makeScale(radius, radius, radius).setPosition(at), dyeOf(isSuper ? '#d2a8ff' : '#fff'));
    // Seen head on it has no trail, and would be white on white without this.
    this.effects.sprites.add(at, { stamp: 'spot', colour: trail, radius: radius * 2.8, opacity: joined });
    const length = tail.length();
    if (length > radius) {
      turn.setFromUnitVectors(UP, tail.normalize());
      matrix.compose(at, turn, size.set(radius * firstSize, length, radius * firstSize));
      this.trails.put(matrix, dyeOf(isSuper ? BUFF_COLOURS.superSnowball : trail));
    }
    const floor = Math.max(WATER_LEVEL, floorUnder(this.field.world, SPECK, at));
    this.effects.shadow({ x: at.x, y: floor, z: at.z }, radius * 2, 0.7);
  }
}
