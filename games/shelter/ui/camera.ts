// The tilted camera. It never turns: up the screen is -z, and right is +x.
import { PerspectiveCamera, Vector3 } from 'three';
import { lerp, radians } from '../../../src/engine/maths.ts';
import { flatDistance, type Spot } from '../../../src/engine/vector.ts';
import { Framing } from '../../../src/kit/toon/framing.ts';
import { damp, ease, prefersCalm } from '../../../src/kit/toon/motion.ts';
import { MUZZLE } from '../../undead/figures/figures.ts';

const DEGREES = 24;
/** From the subject to the far corners of the picture. With the lag, it stays within what a client is sent. */
const SEEN_METRES = 27.1;
const LAG_METRES = 0.8;
/** The picture reaches further north than south of its middle. The camera makes up this share of the difference. */
const CENTRING = 0.1;

const DEPTHS = { near: 8, far: 170 };

const SHARED_LENS = { degrees: DEGREES, pitch: radians(46), minMetres: 50, coveredShare: 0.08 };
/** Room to see zombies come, and for the panels round the picture. */
const SHARED_MARGINS = { side: 16, north: 10, south: 9 };

const point = new Vector3();

export class Camera extends PerspectiveCamera {
  /** The place that is followed. */
  readonly subject: Spot = { x: 0, z: 0 };
  /** To the ground in the middle of the picture. */
  metres = 1;
  private readonly framing = new Framing(SHARED_LENS, SHARED_MARGINS);
  private jolt = 0;
  private time = 0;

  constructor(private readonly size: { width: number; height: number }) {
    super(DEGREES, 1, DEPTHS.near, DEPTHS.far);
  }

  /** From 0 to 1. */
  shake(strength: number): void {
    if (!prefersCalm()) this.jolt = Math.max(this.jolt, strength);
  }

  follow(target: Spot, seconds: number): void {
    const { subject, size } = this;
    const gap = flatDistance(subject, target);
    const left = gap && Math.min(damp(gap, 0, 9, seconds), LAG_METRES) / gap;
    subject.x = lerp(target.x, subject.x, left);
    subject.z = lerp(target.z, subject.z, left);

    this.aspect = size.width / size.height;
    // A tall screen looks down more steeply, which gives it more of the town from side to side.
    const pitch = radians(lerp(54, 43, ease(this.aspect, 0.5, 1.4)));
    const half = radians(DEGREES / 2);
    // These three are for a camera one metre from the ground that it looks at.
    const edge = (angle: number): number => Math.sin(pitch) / Math.tan(pitch + angle) - Math.cos(pitch);
    const shift = ((edge(-half) + edge(half)) / 2) * CENTRING;
    const across = (Math.sin(pitch) / Math.sin(pitch - half)) * Math.sin(half) * this.aspect;
    this.metres = SEEN_METRES / Math.hypot(across, edge(-half) - shift);
    this.place({ x: subject.x, z: subject.z + shift * this.metres }, pitch, seconds);
  }

  /** For a television that several people play on: backs off until all of them are in the picture. */
  frame(subjects: readonly Spot[], seconds: number): void {
    this.aspect = this.size.width / this.size.height;
    const { aim, metres } = this.framing.follow(subjects, this.aspect, seconds);
    Object.assign(this.subject, aim);
    this.metres = metres;
    this.place(aim, SHARED_LENS.pitch, seconds);
  }

  pixelOf(x: number, y: number, z: number): { x: number; y: number; isOnScreen: boolean } {
    point.set(x, y, z).applyMatrix4(this.matrixWorldInverse);
    // What is behind the camera would come out mirrored, and a marker for it would point the wrong way.
    point.z = Math.min(point.z, -this.near);
    point.applyMatrix4(this.projectionMatrix);
    return {
      x: ((1 + point.x) / 2) * this.size.width,
      y: ((1 - point.y) / 2) * this.size.height,
      isOnScreen: Math.abs(point.x) <= 1 && Math.abs(point.y) <= 1,
    };
  }

  /** Under a pixel, at the height of a gun. */
  spotAt(pixelX: number, pixelY: number): Spot {
    const { position, size } = this;
    point
      .set((pixelX / size.width) * 2 - 1, 1 - (pixelY / size.height) * 2, 0)
      .unproject(this)
      .sub(position);
    const reach = (MUZZLE.height - position.y) / Math.min(point.y, -0.01);
    return { x: position.x + point.x * reach, z: position.z + point.z * reach };
  }

  private place(aim: Spot, pitch: number, seconds: number): void {
    const { metres } = this;
    this.time += seconds;
    this.jolt = damp(this.jolt, 0, 9, seconds);
    this.position.set(
      aim.x + Math.sin(this.time * 61) * this.jolt * 0.2,
      Math.sin(pitch) * metres,
      aim.z + Math.cos(pitch) * metres + Math.cos(this.time * 47) * this.jolt * 0.2,
    );
    this.rotation.x = -pitch;
    this.near = Math.max(DEPTHS.near, metres / 4);
    this.far = Math.max(DEPTHS.far, metres * 1.6);
    this.updateProjectionMatrix();
    this.updateMatrixWorld();
  }
}
