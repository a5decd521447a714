// The picture that is being rendered, by which models choose what to draw and how finely.
import { type Camera, Frustum, Matrix4, Sphere, Vector3 } from 'three';
import { clamp } from '../../engine/maths.ts';
import { quality } from './quality.ts';
import { levelFor } from './simplify.ts';

/** A mesh on this layer alone casts a shadow and is not seen. */
export const SHADOW_LAYER = 1;

/** How far a surface may stray, as a share of the picture's mean side. At 1280 by 720, 0.001 is about a pixel. */
const TOLERANCE = { high: 0.0014, low: 0.0034 };

/** The most triangles in a frame, with its shadows and outlines. */
export const MAX_TRIANGLES = { high: 200_000, low: 100_000 };
const MAX_COARSENESS = 4;

/** What was chosen for one picture holds until the camera has moved this far, or turned by this share of its view. */
export const STEP_METRES = 0.5;
const TURN = 0.05;
const ZOOM = 0.02;

const matrix = new Matrix4();
const roomy = new Sphere();

class Lens {
  /** Counts the pictures. */
  picture = 0;
  readonly eye = new Vector3();
  /** The unit vector to the sun, if it casts shadows. */
  readonly sun = new Vector3();
  hasShadows = false;
  camera!: Camera;
  /** The mean side of the picture, in metres for each metre of distance. */
  spread = 1;
  /** In metres, likewise. */
  tolerance = 0;
  /** Multiplies the tolerance while a scene is too busy for the budget. */
  private coarseness = 1;
  private isFlat = false;
  readonly frustum = new Frustum();

  /** A picture that fills only part of the screen may be `rougher` by that factor. */
  set(camera: Camera, towardsSun: Vector3 | undefined, rougher = 1): void {
    const { elements } = camera.projectionMatrix;
    camera.updateMatrixWorld();
    this.picture++;
    this.camera = camera;
    this.eye.setFromMatrixPosition(camera.matrixWorld);
    this.hasShadows = towardsSun !== undefined;
    if (towardsSun) this.sun.copy(towardsSun).normalize();
    this.isFlat = elements[15] === 1;
    this.spread = 2 / Math.sqrt(elements[0] * elements[5]);
    this.tolerance = this.spread * (quality.isLow ? TOLERANCE.low : TOLERANCE.high) * this.coarseness * rougher;
    this.frustum.setFromProjectionMatrix(matrix.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse));
  }

  /** Takes the triangles of a frame. Near the budget, detail falls within a few frames, and it returns over seconds. */
  adapt(triangles: number): void {
    const share = triangles / (quality.isLow ? MAX_TRIANGLES.low : MAX_TRIANGLES.high);
    const change = share > 0.8 ? 1.2 : share < 0.68 ? 0.995 : 1;
    this.coarseness = clamp(this.coarseness * change, 1, MAX_COARSENESS);
  }

  reset(): void {
    this.coarseness = 1;
  }

  /** With a fraction, for a model that fills `bounds` when it is enlarged by `scale`. */
  levelOf(bounds: Sphere, scale: number): number {
    const metres = this.isFlat ? 1 : Math.max(0, bounds.center.distanceTo(this.eye) - bounds.radius / 2);
    return levelFor((metres * this.tolerance) / scale);
  }

  /** It is in the picture, or may come into it before `Outlook` says that the camera has moved. */
  sees(bounds: Sphere): boolean {
    const { center, radius } = bounds;
    roomy.center.copy(center);
    roomy.radius = radius + STEP_METRES + (center.distanceTo(this.eye) + radius) * this.spread * (TURN + ZOOM);
    return this.frustum.intersectsSphere(roomy);
  }

  /** Likewise for its shadow, on ground that is no lower than 0. */
  seesShadowOf({ center, radius }: Sphere): boolean {
    if (!this.hasShadows) return false;
    const half = Math.max(0, center.y) / this.sun.y / 2;
    roomy.center.copy(center).addScaledVector(this.sun, -half);
    roomy.radius = half + radius / this.sun.y;
    return this.sees(roomy);
  }
}

/** The tab's own, which its display sets before each render. */
export const lens = new Lens();

/** Remembers the picture that a choice was made for. */
export class Outlook {
  private readonly world = new Matrix4();
  private readonly projection = new Matrix4();
  private tolerance = 0;
  private hasShadows = false;

  /** Whether the choice must be made again. If so, or if `isForced`, it remembers this picture. */
  hasChanged(isForced = false): boolean {
    const { matrixWorld, projectionMatrix } = lens.camera;
    const isSame =
      !isForced &&
      this.hasShadows === lens.hasShadows &&
      Math.abs(this.tolerance / lens.tolerance - 1) < ZOOM &&
      apart(this.world, matrixWorld, 3) < STEP_METRES &&
      Math.max(apart(this.world, matrixWorld, 0), apart(this.world, matrixWorld, 2)) < TURN * lens.spread &&
      apart(this.projection, projectionMatrix, 0) < ZOOM * projectionMatrix.elements[0] &&
      apart(this.projection, projectionMatrix, 2) < ZOOM;
    if (isSame) return false;
    this.world.copy(matrixWorld);
    this.projection.copy(projectionMatrix);
    this.tolerance = lens.tolerance;
    this.hasShadows = lens.hasShadows;
    return true;
  }
}

const [one, other] = [new Vector3(), new Vector3()];

const apart = (a: Matrix4, b: Matrix4, column: number): number =>
  one.setFromMatrixColumn(a, column).distanceTo(other.setFromMatrixColumn(b, column));
