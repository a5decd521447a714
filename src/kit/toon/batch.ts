// Gathers coloured shapes into one geometry. Each has a body, and an inside-out hull that is its tinted outline.
import {
  Box3,
  BufferAttribute,
  BufferGeometry,
  Color,
  Float32BufferAttribute,
  Matrix3,
  type Matrix4,
  Vector3,
} from 'three';
import { GLOW } from './material.ts';
import type { Shape } from './shapes.ts';
import { addTriangles, type PlacedPart, type Surface } from './simplify.ts';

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

const point = new Vector3();
const direction = new Vector3();
const turning = new Matrix3();
const [low, high, tint] = [new Color(), new Color(), new Color()];

/** A steady outline is up to this many times as wide from afar. */
const STEADY_INK_FACTOR = 3;

/** Three vertices for each triangle. */
export type Corners = Uint16Array | Uint32Array;

export class Batch {
  readonly parts: PlacedPart[] = [];
  /** For each vertex. They are let go of when the geometry is made. */
  private values = Batch.noValues();
  private positions = new Float32Array();

  constructor(private readonly hasSteadyInk: boolean) {}

  private static noValues(): Record<'position' | 'normal' | 'color' | 'finish' | 'ink' | 'dye' | 'joint', number[]> {
    return { position: [], normal: [], color: [], finish: [], ink: [], dye: [], joint: [] };
  }

  /** The smallest kind of array that can number its vertices. */
  get Corners(): Uint16ArrayConstructor | Uint32ArrayConstructor {
    return this.positions.length / 3 < 0xffff ? Uint16Array : Uint32Array;
  }

  add(shape: Shape, paint: Paint, matrix: Matrix4, finish: Finish, joint: number): void {
    const box = new Box3();
    const place = (each: Shape): Surface => ({
      shape: each,
      body: this.addVertices(each, paint, matrix, finish, joint, box),
      hull: finish.ink ? this.addVertices(each, paint, matrix, finish, joint) : undefined,
    });
    const { plain } = shape;
    this.parts.push({
      ...place(shape),
      plain: plain && { ...place(plain.shape), metres: plain.metres * matrix.getMaxScaleOnAxis() },
      box,
      ink: finish.ink * (this.hasSteadyInk ? STEADY_INK_FACTOR : 1),
      isLamp: finish.glow === 1,
      joint,
    });
  }

  /** Call it once, when all has been added. It has no index: see `triangles`. */
  geometry(isJointed: boolean, isDyed = false): BufferGeometry {
    const { position, normal, color, finish, ink, dye, joint } = this.values;
    const geometry = new BufferGeometry()
      .setAttribute('position', new Float32BufferAttribute(position, 3))
      .setAttribute('normal', new Float32BufferAttribute(normal, 3))
      .setAttribute('color', new Float32BufferAttribute(color, 3))
      .setAttribute('finish', new Float32BufferAttribute(finish, 3));
    if (this.hasSteadyInk) geometry.setAttribute('ink', new Float32BufferAttribute(ink, 3));
    if (isDyed) geometry.setAttribute('dye', new Float32BufferAttribute(dye, 1));
    this.positions = geometry.attributes.position!.array as Float32Array<ArrayBuffer>;
    this.values = Batch.noValues();
    if (!isJointed) return geometry;
    const joints = new Uint8Array(joint.length * 4);
    const weights = new Uint8Array(joints.length);
    joint.forEach((bone, vertex) => {
      joints[vertex * 4] = bone;
      weights[vertex * 4] = 255;
    });
    return geometry
      .setAttribute('skinIndex', new BufferAttribute(joints, 4))
      .setAttribute('skinWeight', new BufferAttribute(weights, 4, true));
  }

  /** The index of some parts at a level of detail. A shadow needs no outline. */
  triangles(parts: readonly PlacedPart[], level: number, isShadow: boolean): Corners {
    const [bodies, hulls]: [number[], number[]] = [[], []];
    for (const part of parts) addTriangles(part, this.positions, level, bodies, isShadow ? undefined : hulls);
    // The hulls come last, since most of their pixels are then hidden and are not shaded.
    return new this.Corners(bodies.concat(hulls));
  }

  /** Adds a body and measures it into `box`, or without that adds a hull. Returns its first vertex. */
  private addVertices(shape: Shape, paint: Paint, matrix: Matrix4, style: Finish, bone: number, box?: Box3): number {
    const { positions, normals, swell, hasCorners, shades, bottom, top } = shape;
    const { position, normal, color, finish, ink, dye, joint } = this.values;
    const first = joint.length;
    low.set(typeof paint === 'string' ? paint : paint[0]);
    high.set(typeof paint === 'string' ? paint : paint[1]);
    turning.getNormalMatrix(matrix);
    for (let at = 0; at < positions.length; at += 3) {
      tint.lerpColors(low, high, shades?.[at / 3] ?? (positions[at + 1]! - bottom) / (top - bottom || 1));
      point.fromArray(positions, at).applyMatrix4(matrix);
      direction.fromArray(box ? normals : swell, at);
      // A corner of a stretched box must still swell evenly, so it is turned but not skewed as a normal is.
      if (!box && hasCorners) unstretched(direction, matrix).multiplyScalar(1.4);
      else direction.applyNormalMatrix(turning);
      normal.push(direction.x, direction.y, direction.z);
      point.add(direction.multiplyScalar(box ? 0 : style.ink));
      position.push(point.x, point.y, point.z);
      if (this.hasSteadyInk) ink.push(direction.x, direction.y, direction.z);
      dye.push(style.dye);
      joint.push(bone);
      if (box) {
        box.expandByPoint(point);
        color.push(tint.r, tint.g, tint.b);
        finish.push(style.glow, style.gloss, style.rim);
      } else {
        color.push((tint.r * 0.2 + 0.02) / GLOW, (tint.g * 0.11 + 0.011) / GLOW, (tint.b * 0.22 + 0.022) / GLOW);
        finish.push(1, 0, 0);
      }
    }
    return first;
  }
}

const stretch = new Vector3();

const unstretched = (vector: Vector3, matrix: Matrix4): Vector3 =>
  vector.divide(stretch.setFromMatrixScale(matrix)).transformDirection(matrix);
