// The brows, mouths and shut eyes of each mood, which beauty and monster share.
import { INK, type Pen } from '../../../../src/kit/toon/painting.ts';
import type { Expression, Mood } from './face.ts';

const ARCHED = 'M22 -37Q38 -47 54 -38';
export const KNITTED = 'M14 -16Q34 -33 58 -33';
const WORRIED = 'M18 -42Q40 -40 58 -26';

export const FEATURES: Record<Mood, { brow: string; mouth: string }> = {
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

export const SPIRAL = 'M40 8a4 4 0 0 1 8 0a9 9 0 0 1 -18 0a14 14 0 0 1 28 0a19 19 0 0 1 -38 0';

/** Draws her eye if it is shut, and says whether it was. */
export function paintShutEye(pen: Pen, { mood, isBlinking }: Expression): boolean {
  if (mood === 'triumphant') pen.line(INK, 7, 'M18 16Q40 -16 64 14M60 8L75 2M54 1L64 -10');
  else if (isBlinking || mood === 'primping' || mood === 'sad') {
    pen.line(INK, 6, 'M17 8Q40 28 65 6M62 10L75 14M54 16L62 26M43 19L45 29');
  } else return false;
  if (mood === 'sad') pen.line('#8fe0ff', 10, 'M36 28Q32 46 40 66');
  return true;
}
