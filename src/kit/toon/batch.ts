// Gathers coloured shapes into two geometries: a body, and the inside-out hull that is its tinted outline.
import { BufferAttribute, BufferGeometry, Color, Matrix3, type Matrix4, Vector3 } from 'three';
import type { Shape } from './shapes.ts';

/** One colour, or a gradient from bottom to top. */
export type Paint = string | readonly [bottom: string, top: string];

export interface Finish {
  /** The width of the outline in metres. */
  ink: number;
  /** From 0 to 1: how far it ignores the light, how bright its glint is, and how bright its rim. */
  glow: number;
  gloss: number;
  rim: number;
  /** From 0 to 1: how far it takes the colour that each copy in a crowd is given. */
  dye: number;
}

export const mix = (from: string, to: string, amount: number): string =>
  `#${new Color(from).lerp(new Color(to), amount).getHexString()}`;

class Layer {
  readonly triples: Record<string, number[]>;
  readonly indices: number[] = [];
  readonly joints: number[] = [];
  readonly dyes: number[] = [];

  constructor(names: readonly string[]) {
    this.triples = Object.fromEntries(names.map((name) => [name, []]));
  }

  begin({ indices, positions }: Shape, joint: number, dye: number): void {
    const first = this.joints.length;
    for (let index = 0; index < indices.length; index++) this.indices.push(first + indices[index]!);
    for (let index = 0; index < positions.length; index += 3) {
      this.joints.push(joint);
      this.dyes.push(dye);
    }
  }

  geometry(isJointed: boolean): BufferGeometry {
    const geometry = new BufferGeometry().setIndex(this.indices);
    for (const [name, values] of Object.entries(this.triples)) {
      geometry.setAttribute(name, new BufferAttribute(new Float32Array(values), 3));
    }
    if (this.dyes.some(Boolean)) geometry.setAttribute('dye', new BufferAttribute(new Float32Array(this.dyes), 1));
    if (!isJointed) return geometry;
    const joints = new Uint8Array(this.joints.length * 4);
    const weights = new Uint8Array(joints.length);
    this.joints.forEach((joint, vertex) => {
      joints[vertex * 4] = joint;
      weights[vertex * 4] = 255;
    });
    return geometry
      .setAttribute('skinIndex', new BufferAttribute(joints, 4))
      .setAttribute('skinWeight', new BufferAttribute(weights, 4, true));
  }
}

const point = new Vector3();
const direction = new Vector3();
const turning = new Matrix3();
const [low, high, tint] = [new Color(), new Color(), new Color()];

export class Batch {
  readonly body = new Layer(['position', 'normal', 'color', 'finish']);
  readonly outline = new Layer(['position', 'color', 'ink']);

  add(shape: Shape, paint: Paint, matrix: Matrix4, { ink, glow, gloss, rim, dye }: Finish, joint: number): void {
    const { positions, normals, swell, shades, bottom, top } = shape;
    const { position, normal, color, finish } = this.body.triples;
    const hull = this.outline.triples;
    low.set(typeof paint === 'string' ? paint : paint[0]);
    high.set(typeof paint === 'string' ? paint : paint[1]);
    turning.getNormalMatrix(matrix);
    this.body.begin(shape, joint, dye);
    if (ink) this.outline.begin(shape, joint, dye);
    for (let at = 0; at < positions.length; at += 3) {
      tint.lerpColors(low, high, shades?.[at / 3] ?? (positions[at + 1]! - bottom) / (top - bottom || 1));
      point.fromArray(positions, at).applyMatrix4(matrix);
      direction.fromArray(normals, at).applyNormalMatrix(turning);
      position!.push(point.x, point.y, point.z);
      normal!.push(direction.x, direction.y, direction.z);
      color!.push(tint.r, tint.g, tint.b);
      finish!.push(glow, gloss, rim);
      if (!ink) continue;
      // A corner of a stretched box must still swell evenly, so it is turned but not skewed as a normal is.
      if (swell !== normals) unstretched(direction.fromArray(swell, at), matrix).multiplyScalar(1.4);
      point.addScaledVector(direction, ink);
      hull.position!.push(point.x, point.y, point.z);
      hull.ink!.push(direction.x * ink, direction.y * ink, direction.z * ink);
      hull.color!.push(tint.r * 0.2 + 0.02, tint.g * 0.11 + 0.011, tint.b * 0.22 + 0.022);
    }
  }
}

const stretch = new Vector3();

const unstretched = (vector: Vector3, matrix: Matrix4): Vector3 =>
  vector.divide(stretch.setFromMatrixScale(matrix)).transformDirection(matrix);
