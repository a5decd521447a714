// Paints a face: sweet while the makeup holds, smudged as it runs, and then half cracked away from what is under it.
import { INK, type Pen } from '../../../../kit/toon/painting.ts';
import { MONSTER_SKIN } from '../palette.ts';
import type { Look } from './looks.ts';

export type Decay = 'fresh' | 'smudged' | 'monster';
export type Mood = 'sweet' | 'crowned' | 'hunting' | 'fierce' | 'stunned' | 'sad' | 'primping';

export interface Expression {
  decay: Decay;
  mood: Mood;
  isBlinking: boolean;
}

const ARCHED = 'M22 -37Q38 -47 54 -38';
const KNITTED = 'M14 -16Q34 -33 58 -33';
const WORRIED = 'M18 -42Q40 -40 58 -26';

const FEATURES: Record<Mood, { brow: string; mouth: string }> = {
  sweet: { brow: ARCHED, mouth: 'M-19 48Q0 54 19 48C14 72 -14 72 -19 48Z' },
  crowned: { brow: ARCHED, mouth: 'M-25 45Q0 51 25 45C23 84 -23 84 -25 45Z' },
  hunting: { brow: KNITTED, mouth: 'M-24 51Q4 54 28 43C26 74 -16 76 -24 51Z' },
  fierce: { brow: KNITTED, mouth: 'M-19 66C-21 38 21 38 19 66C18 82 -18 82 -19 66Z' },
  stunned: { brow: WORRIED, mouth: 'M-20 58Q-10 42 0 52Q12 42 20 58Q14 80 0 72Q-14 80 -20 58Z' },
  sad: { brow: WORRIED, mouth: 'M-23 72C-22 40 22 40 23 72Q0 64 -23 72Z' },
  primping: { brow: ARCHED, mouth: 'M-8 54Q-5 46 0 51Q5 46 8 54Q0 68 -8 54Z' },
};

const SPIRAL = 'M40 8a4 4 0 0 1 8 0a9 9 0 0 1 -18 0a14 14 0 0 1 28 0a19 19 0 0 1 -38 0';
const CRACK = 'M4 -100L-8 -58L7 -38L-6 -16L6 6L-5 28L4 50L-6 76L2 100';

function paintEye(pen: Pen, side: number, { face }: Look, { mood, isBlinking }: Expression): void {
  const isScowling = FEATURES[mood].brow === KNITTED;
  pen.oval(face.shadow, 42, isScowling ? -4 : -6, 27, isScowling ? 18 : 22);
  if (mood === 'stunned') {
    pen.oval('#fff', 40, 7, 25);
    pen.line(INK, 4.5, SPIRAL);
    return;
  }
  if (isBlinking || mood === 'primping' || mood === 'sad') {
    pen.line(INK, 6, 'M17 8Q40 28 65 6M62 10L75 14M54 16L62 26M43 19L45 29');
    if (mood === 'sad') pen.line('#8fe0ff', 10, 'M36 28Q32 46 40 66');
    return;
  }
  const lid = isScowling ? 'M16 2Q36 -17 64 -13' : 'M16 8C16 -26 62 -28 65 4';
  const white = isScowling ? `${lid}C72 38 18 44 16 2Z` : `${lid}C67 40 16 42 16 8Z`;
  pen.fill('#fff', white);
  pen.inside(white, () => {
    pen.oval(INK, 38, 9, 18, 22);
    pen.oval(face.iris, 38, 11, 15.5, 18.5);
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

function paintMouth(pen: Pen, { face }: Look, mood: Mood): void {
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
  pen.line(face.lips, mood === 'primping' ? 9 : 5, mouth);
}

function paintMonsterSide(pen: Pen, { mood }: Expression): void {
  const half = `${CRACK}H100V-100Z`;
  pen.fill(MONSTER_SKIN, half);
  pen.inside(half, () => {
    pen.airbrush('#2f9455', 80, 70, 80);
    pen.airbrush('#3a1670', 46, 0, 50, 1);
  });
  pen.line('#34502e', 2.5, `${CRACK}M-6 -16L-17 -22M-5 28L-15 33`);
  pen.line(INK, 5, 'M36 26V42M56 24L60 38M70 10Q80 30 78 46');
  const eye = 'M14 6Q34 -30 74 -28C84 30 28 42 14 6Z';
  pen.fill('#fff04a', eye);
  pen.inside(eye, () => {
    pen.airbrush('#ff6a00', 42, 2, 26, 1);
    if (mood === 'stunned') pen.line(INK, 4.5, SPIRAL);
    else pen.oval(INK, 42, 0, 4.5, 20);
    pen.oval('#fff', 55, -10, 5);
  });
  pen.line(INK, 5, eye);
  pen.fill(INK, 'M8 0L30 -32L78 -48L70 -30Q34 -28 8 0Z');

  const jaw = mood === 'sad' ? 'M-38 76C-34 30 48 26 54 70Q8 82 -38 76Z' : 'M-46 44Q8 56 64 33C58 98 -30 100 -46 44Z';
  pen.fill('#470b33', jaw);
  pen.inside(jaw, () => {
    pen.oval('#ff5f8f', 6, 84, 24, 15);
    pen.fill('#fff', 'M-46 40L-35 59L-28 48L-19 63L-11 50L-1 65L8 49L19 67L27 46L40 69L47 40L55 53L64 28Z');
    pen.fill('#fff', 'M-32 80L-24 66L-16 84L-9 73L0 90L16 88L28 70L34 84Z');
  });
  pen.line('#e3175f', 5.5, jaw);
}

export function paintFace(pen: Pen, look: Look, expression: Expression): void {
  const { decay, mood } = expression;
  if (decay === 'smudged') {
    const chip = 'M100 18L74 26L66 42L50 48L56 64L44 84L100 100Z';
    pen.fill(MONSTER_SKIN, chip);
    pen.line('#34502e', 2.5, `${chip}M50 48L40 42M2 -70L-6 -50L5 -36L-2 -22`);
    pen.line(`${look.face.lips}99`, 11, 'M-16 56L-42 62');
  }
  pen.mirrored(
    (side) => {
      pen.airbrush('#ff4f8b', 58, 44, 25, decay === 'fresh' ? 0.66 : 0.3);
      if (decay !== 'fresh') pen.line('#3a2058dd', 5, 'M30 28Q28 38 31 46M45 28Q49 40 47 54M60 22Q68 36 66 46');
      paintEye(pen, side, look, expression);
      pen.line(look.face.brow, 5.5, FEATURES[mood].brow);
    },
    decay === 'monster' ? [-1] : [-1, 1],
  );
  if (decay === 'monster') {
    paintMonsterSide(pen, expression);
  } else {
    pen.line('#a8484866', 3, 'M-4 33Q0 37 4 33');
    paintMouth(pen, look, mood);
  }
}
