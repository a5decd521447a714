// Builds a model from coloured primitives and merges it, with its outline, into one draw call, however many parts it
// has. Parts inside a `joint` follow a bone.
import { Bone, Group, Matrix4, Mesh, Skeleton, SkinnedMesh, Vector3 } from 'three';
import { clamp, TAU } from '../../engine/maths.ts';
import { Batch, type Finish, type Paint } from './batch.ts';
import { InstancedModel } from './instanced-model.ts';
import { hang, stretch, WORLD } from './joints.ts';
import { type MeshKind, materialsFor, type Traits } from './material.ts';
import { drawAsMoving } from './moving-mesh.ts';
import { drawAsScenery } from './scenery-mesh.ts';
import type { Pleats, Profile, Shape, Triple } from './shapes.ts';
import * as shapes from './shapes.ts';

export interface Placing {
  at?: Triple;
  /** Radians about x, y and z. Roll applies first, then pitch, then yaw. */
  turn?: Triple;
  scale?: number | Triple;
}

export interface Part extends Placing, Partial<Finish> {
  sides?: number;
}

export interface ModelStyle extends Pick<Finish, 'ink' | 'rim'>, Traits {
  /** Scales the number of segments in round parts. */
  detail: number;
  castsShadow: boolean;
  receivesShadow: boolean;
}

export interface Built<Joint extends string> {
  root: Group;
  joints: Record<Joint, Bone>;
}

const STYLE: ModelStyle = {
  ink: 0.022,
  rim: 0.25,
  detail: 1,
  castsShadow: true,
  receivesShadow: false,
  givesWay: false,
  hasSteadyInk: false,
};

const tripled = (size: number | Triple): Triple => (typeof size === 'number' ? [size, size, size] : size);

const ZERO: Triple = [0, 0, 0];

export function matrixOf({ at = ZERO, turn = ZERO, scale = 1 }: Placing, target = new Matrix4()): Matrix4 {
  hang(target, WORLD, at[0], at[1], at[2], turn[0], turn[1], turn[2]);
  return typeof scale === 'number' ? stretch(target, scale) : stretch(target, scale[0], scale[1], scale[2]);
}

export class Model<Joint extends string = string> {
  private readonly style: ModelStyle;
  readonly batch: Batch;
  private readonly bones = [new Bone()];
  private bone = this.bones[0]!;
  private matrix = new Matrix4();

  constructor(style: Partial<ModelStyle> = {}) {
    this.style = { ...STYLE, ...style };
    this.batch = new Batch(this.style.hasSteadyInk);
  }

  /** Builds parts inside a nested transform. */
  group(placing: Placing, buildParts: () => void): this {
    const outer = this.matrix;
    this.matrix = outer.clone().multiply(matrixOf(placing));
    buildParts();
    this.matrix = outer;
    return this;
  }

  /** Builds parts that turn about `at`. Joints nest. */
  joint(name: Joint, at: Triple, buildParts: () => void): this {
    return this.group({ at }, () => {
      const parent = this.bone;
      this.bone = new Bone();
      this.bone.name = name;
      this.bone.rotation.order = 'YXZ';
      this.bone.applyMatrix4(this.matrix);
      parent.attach(this.bone);
      this.bones.push(this.bone);
      buildParts();
      this.bone = parent;
    });
  }

  /** Where a point of the current group lies in the whole model. */
  place(point: Triple): Vector3 {
    return new Vector3(...point).applyMatrix4(this.matrix);
  }

  add(shape: Shape, paint: Paint, part: Part = {}, size: Triple = [1, 1, 1]): this {
    const { ink = this.style.ink, rim = this.style.rim, glow = 0, gloss = 0, dye = 0 } = part;
    const matrix = matrixOf(part)
      .premultiply(this.matrix)
      .scale(new Vector3(...size));
    this.batch.add(shape, paint, matrix, { ink, rim, glow, gloss, dye }, this.bones.indexOf(this.bone));
    return this;
  }

  ball(paint: Paint, at: Triple, radius: number | Triple, part: Part = {}): this {
    const radii = tripled(radius);
    return this.add(shapes.sphere(part.sides ?? this.sides(Math.max(...radii))), paint, { at, ...part }, radii);
  }

  box(paint: Paint, at: Triple, size: Triple, part: Part & { round?: number; bevel?: number } = {}): this {
    const placed = { at, rim: 0, ...part };
    if (part.round) return this.add(shapes.roundedBox(size, part.round, 2), paint, placed);
    if (part.bevel) return this.add(shapes.roundedBox(size, part.bevel, 1), paint, placed);
    return this.add(shapes.cube(), paint, placed, size);
  }

  cylinder(paint: Paint, at: Triple, [bottom, top, height]: Triple, part: Part = {}): this {
    const shape = shapes.cylinder(bottom, top, part.sides ?? this.sides(Math.max(bottom, top)));
    return this.add(shape, paint, { at, ...part }, [1, height, 1]);
  }

  /** It faces +z, unless turned. */
  ring(paint: Paint, at: Triple, radius: number, thickness: number, part: Part & { arc?: number } = {}): this {
    const shape = shapes.torus(radius, thickness, part.arc ?? TAU, part.sides ?? this.sides(radius) + 3);
    return this.add(shape, paint, { at, ...part });
  }

  /** A ring lying flat. */
  hoop(paint: Paint, at: Triple, radius: number, thickness: number, part: Part = {}): this {
    return this.ring(paint, at, radius, thickness, { turn: [TAU / 4, 0, 0], ...part });
  }

  lathe(paint: Paint, at: Triple, profile: Profile, part: Part & { pleats?: Pleats } = {}): this {
    const sides = part.sides ?? (part.pleats ? part.pleats.count * 2 : 14);
    return this.add(shapes.lathe(profile, sides, part.pleats), paint, { at, ...part });
  }

  noodle(paint: Paint, points: readonly Triple[], radii: readonly number[], part: Part = {}): this {
    const bends = Math.max(points.length, radii.length);
    const steps = bends > 2 ? Math.ceil(bends * 1.7 * this.style.detail) : 1;
    const sides = part.sides ?? this.sides(Math.max(...radii) * 0.6);
    return this.add(shapes.noodle(points, radii, steps, sides), paint, part);
  }

  star(paint: Paint, at: Triple, radius: number, part: Part = {}): this {
    return this.add(shapes.star(), paint, { at, ...part }, tripled(radius));
  }

  /** For something that may be moved, or has joints. */
  build(): Built<Joint> {
    const { batch, bones } = this;
    const root = new Group().add(bones[0]!);
    root.updateMatrixWorld(true);
    const geometry = batch.geometry(bones.length > 1);
    geometry.computeBoundingSphere();
    const mesh = bones.length > 1 ? new SkinnedMesh(geometry) : new Mesh(geometry);
    if (mesh instanceof SkinnedMesh) {
      mesh.bind(new Skeleton(bones), new Matrix4());
      // Roomy enough for any pose, so that it need not be measured again.
      mesh.boundingSphere = geometry.boundingSphere!.clone();
      mesh.boundingSphere.radius *= 1.5;
    }
    drawAsMoving(this.dress(mesh), batch, bones);
    const joints = Object.fromEntries(bones.slice(1).map((bone) => [bone.name, bone]));
    return { root: root.add(mesh), joints: joints as Record<Joint, Bone> };
  }

  /** For something large that is built in its place in the world, and stays there. */
  buildScenery(): Mesh {
    const mesh = this.dress(new Mesh(this.batch.geometry(false)));
    drawAsScenery(mesh, this.batch);
    return mesh;
  }

  /** For up to this many copies. It must have no joints. */
  buildCopies(capacity: number): InstancedModel {
    const { batch } = this;
    const original = this.dress(new Mesh(batch.geometry(false, true)), 'instanced');
    return new InstancedModel(original, capacity, (level, isShadow) => batch.triangles(batch.parts, level, isShadow));
  }

  private dress(mesh: Mesh, kind: MeshKind = mesh instanceof SkinnedMesh ? 'skinned' : 'plain'): Mesh {
    const { style } = this;
    const flags = { castShadow: style.castsShadow, receiveShadow: style.receivesShadow, matrixAutoUpdate: false };
    return Object.assign(mesh, materialsFor(style, kind), flags);
  }

  /** Small parts get few segments. */
  private sides(radius: number): number {
    return Math.round(clamp((5 + radius * 26) * this.style.detail, 5, 24));
  }
}
