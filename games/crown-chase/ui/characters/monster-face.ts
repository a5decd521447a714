// Paints the face that is under the makeup, in any mood.
import { INK, type Pen } from '../../../../src/kit/toon/painting.ts';
import type { Expression, Mood } from './face.ts';
import { FEATURES, KNITTED, paintShutEye, SPIRAL } from './features.ts';
import type { Monster } from './monsters.ts';

function paintMonsterEye(pen: Pen, side: number, { eye, skin, hide }: Monster, expression: Expression): void {
  const { brow } = FEATURES[expression.mood];
  const isStunned = expression.mood === 'stunned';
  hide(pen);
  if (isStunned || !paintShutEye(pen, expression)) {
    pen.fill(isStunned ? '#fff' : eye.white, eye.shape);
    pen.inside(eye.shape, () => {
      if (isStunned) return pen.line(INK, 4.5, SPIRAL);
      eye.iris(pen);
      pen.oval('#fff', 42 - 10 * side, -5, 5);
      if (brow === KNITTED) pen.fill(skin, `${brow}V-50H0Z`);
    });
    pen.line(INK, 5, eye.shape);
  }
  pen.line(INK, 7, brow);
}

/** A mouth keeps its teeth in every mood, and is stretched, pursed or turned over to suit. */
const JAWS: Partial<Record<Mood, readonly [width: number, height: number]>> = {
  sweet: [0.9, 0.85],
  triumphant: [1.1, 1.1],
  fierce: [1, 1.2],
  stunned: [0.7, -0.9],
  sad: [0.85, -0.8],
  cross: [0.8, -0.5],
  primping: [0.55, 0.6],
};

export function paintMonster(pen: Pen, monster: Monster, expression: Expression): void {
  const { shape, teeth, lips, more } = monster.jaw;
  pen.mirrored((side) => paintMonsterEye(pen, side, monster, expression));
  pen.leant(0, 62, ...(JAWS[expression.mood] ?? [1, 1]), 0, () => {
    pen.fill('#470b33', shape);
    pen.inside(shape, () => {
      pen.oval('#ff5f8f', 0, 86, 22, 14);
      pen.fill('#fff', teeth);
    });
    pen.line(lips, 5, shape);
    more?.(pen);
  });
}
