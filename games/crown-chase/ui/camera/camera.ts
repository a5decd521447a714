// The three.js camera. It applies the shot that it is given, and adds screen shake.
import { PerspectiveCamera, Vector3 } from 'three';
import { TAU } from '../../../../src/engine/maths.ts';
import { flatDistance, type Vec3, yawTowards } from '../../../../src/engine/vector.ts';
import { damp, prefersCalm } from '../../../../src/kit/toon/motion.ts';
import { NEAR_METRES } from './collision.ts';

export interface Shot {
  eye: Vec3;
  aim: Vec3;
  /** From the top of the picture to the bottom. */
  degrees: number;
  /** Moves the middle of the picture left and up, in fractions of the screen. */
  shift?: { x: number; y: number };
}

/** The `degrees` of a picture that shows this much above its middle, at this distance. */
export const degreesToShow = (halfHeight: number, metres: number): number =>
  (Math.atan(halfHeight / metres) * 720) / TAU;

export class StageCamera extends PerspectiveCamera {
  readonly aim = new Vector3();
  private tremor = 0;

  constructor() {
    super(50, 1, NEAR_METRES, 220);
  }

  /** The direction from someone's face towards the camera. */
  bearingFrom(feet: Vec3): { yaw: number; pitch: number } {
    const { position } = this;
    return {
      yaw: yawTowards(feet, position),
      pitch: Math.atan2(position.y - feet.y - 1.6, flatDistance(feet, position)),
    };
  }

  shake(radians: number): void {
    if (!prefersCalm()) this.tremor = Math.max(this.tremor, radians);
  }

  applyShot(
    { eye, aim, degrees, shift }: Shot,
    { width, height }: { width: number; height: number },
    seconds: number,
  ): void {
    this.fov = degrees;
    this.setViewOffset(width, height, width * (shift?.x ?? 0), height * (shift?.y ?? 0), width, height);
    this.position.copy(eye);
    this.lookAt(this.aim.copy(aim));
    // Shake only rotates, since moving could take the camera into a wall. The tremor's logarithm serves as a clock.
    this.tremor = damp(this.tremor, 0, 9, seconds);
    const phase = Math.log(this.tremor + 1e-6) * 7;
    this.rotateY(Math.sin(phase) * this.tremor).rotateX(Math.cos(phase * 1.3) * this.tremor);
    this.updateMatrixWorld();
  }
}
