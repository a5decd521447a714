// Paints a face: flawless while the makeup holds, smudged as it runs, then cracking away from what is under it.
import { INK, type Pen } from '../../../../src/kit/toon/painting.ts';
import type { Look } from './looks.ts';
import { MONSTERS, type Monster } from './monsters.ts';

export type Decay = 'fresh' | 'smudged' | 'cracking' | 'monster';
export type Mood = 'sweet' | 'crowned' | 'triumphant' | 'hunting' | 'fierce' | 'stunned' | 'sad' | 'cross' | 'primping';

export interface Expression {
  decay: Decay;
  mood: Mood;
  isBlinking: boolean;
}

const MARKS: Record<Look['mark'], (pen: Pen) => void> = {
  none: () => {},
  spot: (pen) => pen.oval('#4a2030', -36, 52, 3.2),
  freckles: (pen) => pen.mirrored(() => pen.line('#b8552a', 4, 'M44 41h0.1M55 38h0.1M52 48h0.1M64 44h0.1M12 30h0.1')),
  glasses: (pen) =>
    pen.mirrored(() => pen.line('#e8407f', 4.5, 'M0 2Q5 0 9 5a31 31 0 0 0 62 0a31 31 0 0 0 -62 0M71 2H92')),
  glitter: (pen) => pen.mirrored(() => pen.fill('#ffe27a', 'M62 34l2 6l6 2l-6 2l-2 6l-2 -6l-6 -2l6 -2z')),
};

function paintEye(pen: Pen, side: number, look: Look, expression: Expression): void {
  const { mood } = expression;
  const isScowling = FEATURES[mood].brow === KNITTED;
  pen.oval(`${look.colour}cc`, 42, isScowling ? -4 : -6, 27, isScowling ? 18 : 22);
  if (mood === 'stunned') {
    pen.oval('#fff', 40, 7, 25);
    pen.line(INK, 4.5, SPIRAL);
    return;
  }
  if (paintShutEye(pen, expression)) return;
  const lid = isScowling ? 'M16 2Q36 -17 64 -13' : 'M16 8C16 -26 62 -28 65 4';
  const white = isScowling ? `${lid}C72 38 18 44 16 2Z` : `${lid}C67 40 16 42 16 8Z`;
  pen.fill('#fff', white);
  pen.inside(white, () => {
    pen.oval(INK, 38, 9, 18, 22);
    pen.oval(look.iris, 38, 11, 15.5, 18.5);
    pen.airbrush('#ffffff', 38, 27, 16, 0.66);
    pen.oval(INK, 38, 7, 9.5, 12);
    pen.line('#2b174733', 14, lid);
    // Highlights sit on the same side of both eyes.
    pen.oval('#fff', 38 - 7 * side, 1, 6.5);
    pen.oval('#fff', 38 + 8 * side, 17, 3);
  });
  pen.line(INK, 6, lid);
  pen.fill(INK, isScowling ? 'M54 -14L80 -24L66 -6L78 -6L64 2Z' : 'M48 -19L64 -30L59 -13L77 -19L65 -3L77 -2L63 8Z');
}

function paintMouth(pen: Pen, { lips }: Look, mood: Mood): void {
  const { mouth } = FEATURES[mood];
  pen.fill(mood === 'hunting' ? '#fff' : '#6b123f', mouth);
  pen.inside(mouth, () => {
    if (mood === 'hunting') {
      pen.line('#8a5a8a', 1.8, 'M-24 56L-14 62L-7 56L1 63L8 54L16 59L26 49');
    } else {
      pen.oval('#ff7d9c', 0, 76, 16, 11);
      pen.oval('#fff', 0, 46, 26, 10);
    }
  });
  pen.line(lips, mood === 'primping' ? 9 : 5, mouth);
}

function paintBeauty(pen: Pen, look: Look, expression: Expression): void {
  const { decay, mood } = expression;
  const [width, height, slant] = look.eyes;
  const isFresh = decay === 'fresh';
  if (!isFresh) pen.line(`${look.lips}99`, 11, 'M-16 56L-42 62');
  pen.mirrored((side) => {
    pen.airbrush('#ff4f8b', 58, 44, 25, isFresh ? 0.66 : 0.25);
    if (!isFresh) pen.airbrush('#3a2058', 42, 22, 28, 0.75);
    if (!isFresh) pen.line('#3a2058bb', 4, 'M32 28Q30 36 33 42M54 26Q59 36 57 48');
    pen.leant(40, 8, width, height, -slant, () => paintEye(pen, side, look, expression));
    pen.line(look.brow, 5.5, FEATURES[mood].brow);
  });
  pen.line('#a8484866', 3, 'M-4 33Q0 37 4 33');
  paintMouth(pen, look, mood);
  MARKS[look.mark](pen);
  if (!isFresh) MONSTERS[look.monster].smudge(pen);
}

export function paintFace(pen: Pen, look: Look, expression: Expression): void {
  const monster = MONSTERS[look.monster];
  if (expression.decay === 'monster') paintMonster(pen, monster, expression);
  else paintBeauty(pen, look, expression);
  if (expression.decay !== 'cracking') return;
  pen.line('#3a2058', 5, monster.hole);
  pen.fill(monster.skin, monster.hole);
  pen.inside(monster.hole, () => paintMonster(pen, monster, expression));
}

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

/** Paints the face that is under the makeup, in any mood. */
function paintMonster(pen: Pen, monster: Monster, expression: Expression): void {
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

// The brows, mouths and shut eyes of each mood, which beauty and monster share.

const ARCHED = 'M22 -37Q38 -47 54 -38';
const KNITTED = 'M14 -16Q34 -33 58 -33';
const WORRIED = 'M18 -42Q40 -40 58 -26';

const FEATURES: Record<Mood, { brow: string; mouth: string }> = {
  sweet: { brow: ARCHED, mouth: 'M-19 48Q0 54 19 48C14 72 -14 72 -19 48Z' },
  crowned: { brow: ARCHED, mouth: 'M-25 45Q0 51 25 45C23 84 -23 84 -25 45Z' },
  triumphant: { brow: ARCHED, mouth: 'M-30 42Q0 48 30 42C28 90 -28 90 -30 42Z' },
  cross: { brow: KNITTED, mouth: 'M-15 63Q0 48 15 63Q0 59 -15 63Z' },
  hunting: { brow: KNITTED, mouth: 'M-24 51Q4 54 28 43C26 74 -16 76 -24 51Z' },
  fierce: { brow: KNITTED, mouth: 'M-19 66C-21 38 21 38 19 66C18 82 -18 82 -19 66Z' },
  stunned: { brow: WORRIED, mouth: 'M-20 58Q-10 42 0 52Q12 42 20 58Q14 80 0 72Q-14 80 -20 58Z' },
  sad: { brow: WORRIED, mouth: 'M-23 72C-22 40 22 40 23 72Q0 64 -23 72Z' },
  primping: { brow: ARCHED, mouth: 'M-8 54Q-5 46 0 51Q5 46 8 54Q0 68 -8 54Z' },
};

const SPIRAL = 'M40 8a4 4 0 0 1 8 0a9 9 0 0 1 -18 0a14 14 0 0 1 28 0a19 19 0 0 1 -38 0';

/** Draws her eye if it is shut, and says whether it was. */
function paintShutEye(pen: Pen, { mood, isBlinking }: Expression): boolean {
  if (mood === 'triumphant') pen.line(INK, 7, 'M18 16Q40 -16 64 14M60 8L75 2M54 1L64 -10');
  else if (isBlinking || mood === 'primping' || mood === 'sad') {
    pen.line(INK, 6, 'M17 8Q40 28 65 6M62 10L75 14M54 16L62 26M43 19L45 29');
  } else return false;
  if (mood === 'sad') pen.line('#8fe0ff', 10, 'M36 28Q32 46 40 66');
  return true;
}
