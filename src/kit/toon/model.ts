// Builds a model from coloured primitives and merges it into a body and an outline: two draw calls, however many
// parts it has. Parts inside a `joint` follow a bone.
import { Bone, Euler, Group, Matrix4, Mesh, Quaternion, Skeleton, SkinnedMesh, Vector3 } from 'three';
import { clamp, TAU } from '../../engine/maths.ts';
import { Batch, type Finish, type Paint } from './batch.ts';
import { bodyMaterial, outlineMaterial, type Traits } from './material.ts';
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

export const matrixOf = ({ at = [0, 0, 0], turn = [0, 0, 0], scale = 1 }: Placing): Matrix4 =>
  new Matrix4().compose(
    new Vector3(...at),
    new Quaternion().setFromEuler(new Euler(...turn, 'YXZ')),
    new Vector3(...tripled(scale)),
  );

export class Model<Joint extends string = string> {
  private readonly style: ModelStyle;
  private readonly batch = new Batch();
  private readonly bones = [new Bone()];
  private bone = this.bones[0]!;
  private matrix = new Matrix4();

  constructor(style: Partial<ModelStyle> = {}) {
    this.style = { ...STYLE, ...style };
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
    if (part.round) return this.add(shapes.roundedBox(size, part.round), paint, placed);
    if (part.bevel) return this.add(shapes.bevelledBox(size, part.bevel), paint, placed);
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

  build(): Built<Joint> {
    const { batch, bones, style } = this;
    const root = new Group().add(bones[0]!);
    root.updateMatrixWorld(true);
    const skeleton = bones.length > 1 ? new Skeleton(bones) : undefined;
    for (const layer of [batch.body, batch.outline]) {
      if (!layer.indices.length) continue;
      const isBody = layer === batch.body;
      const geometry = layer.geometry(skeleton !== undefined);
      const material = (isBody ? bodyMaterial : outlineMaterial)(style, geometry.hasAttribute('dye'));
      const mesh = skeleton ? new SkinnedMesh(geometry, material) : new Mesh(geometry, material);
      if (skeleton && mesh instanceof SkinnedMesh) {
        mesh.bind(skeleton, new Matrix4());
        // Roomy enough for any pose, so that it need not be measured again.
        geometry.computeBoundingSphere();
        mesh.boundingSphere = geometry.boundingSphere!.clone();
        mesh.boundingSphere.radius *= 1.5;
      }
      mesh.castShadow = isBody && style.castsShadow;
      mesh.receiveShadow = isBody && style.receivesShadow;
      root.add(mesh);
    }
    const joints = Object.fromEntries(bones.slice(1).map((bone) => [bone.name, bone]));
    return { root, joints: joints as Record<Joint, Bone> };
  }

  /** Small parts get few segments. */
  private sides(radius: number): number {
    return Math.round(clamp((5 + radius * 26) * this.style.detail, 5, 24));
  }
}
