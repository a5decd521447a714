// A piece is anything that a figure wears or is made of: shapes on named joints, merged with their outline into one
// geometry.
import { BufferAttribute, type BufferGeometry } from 'three';
import { Model } from '../../../src/kit/toon/model.ts';
import { type Triple, times } from '../../../src/kit/toon/shapes.ts';
import { COARSEST_LEVEL } from '../../../src/kit/toon/simplify.ts';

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

/** Adds shapes round the origin, facing +z. */
export type Build = (model: Model) => void;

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

const ROUND_LEVEL = 7;

/** Its index has each level of detail in turn, and `starts` says where each begins and the last ends. */
export function geometryOf(piece: Piece, ink: number, detail: number): { geometry: BufferGeometry; starts: number[] } {
  // With steady ink, heads keep their outlines at coarse levels, or a horde would be one green mass.
  const model = new Model({ ink, detail, rim: 0.16, hasSteadyInk: true });
  for (const joint of JOINTS) model.joint(joint, [0, 0, 0], () => piece[joint]?.(model));
  const { batch } = model;
  const geometry = batch.geometry(true, true);
  const { skinIndex, dye, ink: swell } = geometry.attributes;
  const fitting = new Float32Array(dye!.count * 3);
  for (let vertex = 0; vertex < dye!.count; vertex++) {
    const isOutline = Math.hypot(swell!.getX(vertex), swell!.getY(vertex), swell!.getZ(vertex)) > 0;
    fitting.set([skinIndex!.getX(vertex) - 1, dye!.getX(vertex), Number(isOutline)], vertex * 3);
  }
  for (const name of ['skinIndex', 'skinWeight', 'dye', 'ink']) geometry.deleteAttribute(name);
  const heads = batch.parts.filter(({ body }) => dye!.getX(body) === FACE.dye);
  const rest = batch.parts.filter((part) => !heads.includes(part));
  // Only a crush takes the last levels. A head stays round through them, and loses its outline at the very last.
  const levels = times(COARSEST_LEVEL + 1, (level) => [
    ...batch.triangles(heads, Math.min(level, ROUND_LEVEL), level === COARSEST_LEVEL),
    ...batch.triangles(rest, Math.min(level, COARSEST_LEVEL - 1), false),
  ]);
  const starts = [0];
  for (const { length } of levels) starts.push(starts.at(-1)! + length);
  return {
    geometry: geometry.setIndex(levels.flat()).setAttribute('fitting', new BufferAttribute(fitting, 3)),
    starts,
  };
}
