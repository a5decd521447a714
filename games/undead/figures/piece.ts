// A piece is anything that a figure wears or is made of: shapes on named joints, merged with their outline into one
// geometry.
import { BufferAttribute, BufferGeometry, Mesh } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { Model } from '../../../src/kit/toon/model.ts';
import type { Triple } from '../../../src/kit/toon/shapes.ts';

/** A limb runs from its joint to 1 along +z, and is stretched to reach its hand or foot. `both` is between the hands. */
export const JOINTS = [
  'chest',
  'head',
  'leftArm',
  'rightArm',
  'left',
  'right',
  'both',
  'leftLeg',
  'rightLeg',
  'leftFoot',
  'rightFoot',
] as const;

export type Joint = (typeof JOINTS)[number];

/** Adds shapes round the origin, facing +z. `isRough` asks for a low-detail version, for crowds of hundreds. */
export type Build = (model: Model, isRough: boolean) => void;

export type Piece = Partial<Record<Joint, Build>>;

export const DYES = ['skin', 'shirt', 'trousers', 'hair', 'trim', 'silhouette'] as const;

/** The finishes of shapes that take a figure's own colours. Paint those white, or a shade of it. */
export const SKIN = { dye: 1, glow: 0.38 };
export const SHIRT = { dye: 2, glow: 0.32 };
export const TROUSERS = { dye: 3, glow: 0.15 };
export const HAIR = { dye: 4, glow: 0.25 };
export const TRIM = { dye: 5, glow: 0.4 };
/** Skin with the face painted on its front. */
export const FACE = { ...SKIN, dye: DYES.length + 1 };
export const SHADED = ['#b8a8c8', '#fff'] as const;

/** The radii of a head, whose middle is its joint. */
export const HEAD: Triple = [0.56, 0.5, 0.5];

function plain({ attributes, index }: BufferGeometry, isOutline: boolean): BufferGeometry {
  const { position, normal, color, finish, dye, skinIndex } = attributes;
  const { count } = position!;
  const fitting = new Float32Array(count * 3);
  for (let vertex = 0; vertex < count; vertex++) {
    fitting.set([skinIndex!.getX(vertex) - 1, dye?.getX(vertex) ?? 0, Number(isOutline)], vertex * 3);
  }
  const corners = Array.from(index!.array);
  return (
    new BufferGeometry()
      // With its winding reversed, the outline hull needs no material of its own.
      .setIndex(isOutline ? corners.reverse() : corners)
      .setAttribute('position', position!)
      .setAttribute('normal', normal ?? position!)
      .setAttribute('color', color!)
      .setAttribute('finish', finish ?? new BufferAttribute(new Float32Array(count * 3), 3))
      .setAttribute('fitting', new BufferAttribute(fitting, 3))
  );
}

export function geometryOf(piece: Piece, ink: number, detail: number, isRough: boolean): BufferGeometry {
  const model = new Model({ ink, detail: isRough ? 0.3 : detail, rim: 0.16 });
  for (const joint of JOINTS) model.joint(joint, [0, 0, 0], () => piece[joint]?.(model, isRough));
  const meshes = model.build().root.children.filter((child) => child instanceof Mesh);
  return mergeGeometries(meshes.map(({ geometry }, layer) => plain(geometry, layer > 0)));
}
