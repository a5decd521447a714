// The meshes of one look, its painted face, and the skin that turns into the monster's.
import {
  type Bone,
  type BufferAttribute,
  Color,
  type Group,
  type Mesh,
  type MeshBasicMaterial,
  SkinnedMesh,
  Vector3,
} from 'three';
import { ease } from '../../../../src/kit/toon/motion.ts';
import { faceMesh } from '../../../../src/kit/toon/painting.ts';
import { freeAll } from '../../../../src/kit/toon/scene.ts';
import { times } from '../../../../src/kit/toon/shapes.ts';
import type { Expression } from './face.ts';
import { Faces } from './faces.ts';
import { buildFigure } from './figure.ts';
import type { Look } from './looks.ts';
import { MONSTERS } from './monsters.ts';
import { HEAD, type Joint } from './parts.ts';

/** These bend along their length instead of swinging as a piece: fully, this far from the joint. */
const SUPPLE: Partial<Record<Joint, number>> = { leftLock: 0.75, rightLock: 0.75, skirt: 0.55 };

function soften({ geometry, skeleton: { bones } }: SkinnedMesh): void {
  const { position, skinIndex, skinWeight } = geometry.attributes;
  const pivots = bones.map((bone) => bone.getWorldPosition(new Vector3()));
  const point = new Vector3();
  for (let vertex = 0; vertex < position!.count; vertex++) {
    const index = skinIndex!.getX(vertex);
    const reach = SUPPLE[bones[index]!.name as Joint];
    if (!reach) continue;
    const distance = point.fromBufferAttribute(position!, vertex).distanceTo(pivots[index]!);
    const share = Math.round(ease(distance, 0, reach) * 255) / 255;
    skinIndex!.setY(vertex, bones.indexOf(bones[index]!.parent as Bone));
    skinWeight!.setXY(vertex, share, 1 - share);
  }
}

export class Costume {
  readonly root: Group;
  readonly joints: Record<Joint, Bone>;
  readonly face: Mesh<Mesh['geometry'], MeshBasicMaterial>;
  private readonly faces: Faces;
  private readonly colours: BufferAttribute;
  private readonly skinVertices: number[];
  private turned = 0;

  constructor(
    readonly look: Look,
    isCloseUp: boolean,
    shareBones?: (mesh: SkinnedMesh) => void,
  ) {
    ({ root: this.root, joints: this.joints } = buildFigure(look, isCloseUp));
    const mesh = this.root.children.find((child) => child instanceof SkinnedMesh)!;
    soften(mesh);
    shareBones?.(mesh);
    this.colours = mesh.geometry.getAttribute('color');
    const skin = new Color(look.skin);
    this.skinVertices = times(this.colours.count, (vertex) => vertex).filter((vertex) =>
      isNear(this.colours, vertex, skin),
    );
    this.faces = isCloseUp ? new Faces(look, 512, 1) : new Faces(look, 320, 3);
    this.face = faceMesh(this.faces.shown, HEAD) as Costume['face'];
    // Freeing a whole scene finds only the face that is showing.
    this.face.material.addEventListener('dispose', () => this.faces.dispose());
    this.joints.head.add(this.face);
    this.joints.neck.scale.setScalar(look.build.head);
  }

  express(expression: Expression): void {
    this.faces.show(expression);
    this.face.material.map = this.faces.shown;
  }

  /** At 0 her skin is her own, and at 1 the monster's. */
  turn(share: number): void {
    const rounded = Math.round(Math.max(0, Math.min(share, 1)) * 4) / 4;
    if (rounded === this.turned) return;
    this.turned = rounded;
    const { r, g, b } = new Color(this.look.skin).lerp(new Color(MONSTERS[this.look.monster].skin), rounded);
    for (const vertex of this.skinVertices) this.colours.setXYZ(vertex, r, g, b);
    this.colours.needsUpdate = true;
  }

  dispose(): void {
    freeAll(this.root.removeFromParent());
  }
}

const isNear = (colours: BufferAttribute, vertex: number, { r, g, b }: Color): boolean =>
  Math.hypot(colours.getX(vertex) - r, colours.getY(vertex) - g, colours.getZ(vertex) - b) < 1e-5;
