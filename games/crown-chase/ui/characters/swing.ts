// Hair and skirts, as weights on springs. They are driven by where she really goes, whatever her pose.
import { Vector3 } from 'three';
import { clamp, wrapAngle } from '../../../../src/engine/maths.ts';
import type { Vec3 } from '../../../../src/engine/vector.ts';
import { Spring } from '../../../../src/kit/toon/motion.ts';

/** Faster than this, she has been teleported. */
const CUT_METRES_PER_SECOND = 40;
const UP = new Vector3(0, 1, 0);

/** An angle in radians. It trails behind her as she runs, and swings with each change of speed. */
class Weight {
  readonly back: Spring;
  readonly side: Spring;
  readonly up: Spring;

  constructor(
    stiffness: number,
    private readonly give: number,
  ) {
    this.back = new Spring(stiffness, 7);
    this.side = new Spring(stiffness, 7);
    this.up = new Spring(stiffness * 1.6, 8);
  }

  /** `velocity` and its `change` are in her own frame. */
  follow(velocity: Vector3, change: Vector3, seconds: number): void {
    this.pull(this.back, velocity.z, change.z, seconds);
    this.pull(this.side, -velocity.x, -change.x, seconds);
    this.pull(this.up, -velocity.y, -change.y, seconds);
  }

  private pull(spring: Spring, speed: number, kick: number, seconds: number): void {
    spring.velocity += clamp(kick, -8, 8) * this.give * 0.7;
    spring.follow(Math.tanh(speed / 8) * this.give, seconds);
    spring.value = clamp(spring.value, -this.give * 1.2, this.give * 1.2);
  }
}

const [velocity, change] = [new Vector3(), new Vector3()];

export class Swing {
  /** The two sides differ a little, so that they never swing as one. */
  readonly left = new Weight(70, 0.95);
  readonly right = new Weight(88, 0.95);
  readonly skirt = new Weight(130, 0.36);
  /** How far it lags behind a turn, in radians. */
  readonly twirl = new Spring(90, 8);
  /** Metres a second, through the world. */
  readonly velocity = new Vector3();
  private last: { place: Vector3; yaw: number } | undefined;

  follow(at: Vec3, yaw: number, seconds: number): void {
    if (!seconds) return;
    this.last ??= { place: new Vector3().copy(at), yaw };
    const { last } = this;
    velocity.copy(at).sub(last.place).divideScalar(seconds);
    if (velocity.length() > CUT_METRES_PER_SECOND) velocity.set(0, 0, 0);
    change.copy(velocity).sub(this.velocity).applyAxisAngle(UP, -yaw);
    this.velocity.copy(velocity);
    velocity.applyAxisAngle(UP, -yaw);
    for (const weight of [this.left, this.right, this.skirt]) weight.follow(velocity, change, seconds);
    this.twirl.follow(clamp((wrapAngle(yaw - last.yaw) / seconds) * 0.06, -0.45, 0.45), seconds);
    last.place.copy(at);
    last.yaw = yaw;
  }
}
