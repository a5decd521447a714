// Paints a snowman's face, boldly enough to read across the field. The carrot goes in the middle.
import { INK, type Pen } from '../../../../src/kit/toon/painting.ts';

const GRIN = 'M-38 30Q0 42 40 26C36 80 -32 80 -38 30Z';
const RAISED = 'M22 -42Q38 -52 55 -40';
const KNITTED = 'M13 -27L57 -45';
const WORRIED = 'M16 -46Q38 -44 58 -30';

interface Features {
  brow?: string;
  mouth: string;
  /** Drawn as a line, instead of as a lump of coal. */
  eye?: string;
  hasTeeth?: boolean;
}

export const FACES = {
  merry: { brow: RAISED, mouth: GRIN },
  keen: { brow: KNITTED, mouth: GRIN, hasTeeth: true },
  hurt: { brow: WORRIED, mouth: 'M-34 62C-34 24 34 24 34 62Q0 72 -34 62Z', eye: 'M54 -24L22 -9L54 4', hasTeeth: true },
  worried: { brow: WORRIED, mouth: 'M-26 62C-22 32 22 32 26 62Q0 52 -26 62Z' },
  popped: { mouth: 'M-18 58C-22 24 22 24 18 58C16 78 -16 78 -18 58Z', eye: 'M21 -29L52 2M52 -29L21 2' },
  cheering: { brow: RAISED, mouth: 'M-42 26Q0 36 42 26C38 88 -38 88 -42 26Z', eye: 'M19 -4Q36 -32 53 -4' },
} satisfies Record<string, Features>;

export type Mood = keyof typeof FACES;

export function paintFace(pen: Pen, mood: Mood): void {
  const { brow, mouth, eye, hasTeeth }: Features = FACES[mood];
  pen.mirrored((side) => {
    pen.airbrush(mood === 'worried' ? '#6f9cff' : '#ff6f91', 60, 22, 28, 0.75);
    if (eye) pen.line(INK, 11, eye);
    else {
      pen.oval(INK, 36, -11, 18, 22);
      pen.oval('#fff', 36 - side * 5, -19, 7);
      pen.oval('#9fb4ff', 36 + side * 6, 0, 3.4);
    }
    if (brow) pen.line('#5b3022', 10, brow);
  });
  pen.fill('#4a1440', mouth);
  pen.inside(mouth, () => {
    pen.oval('#ff7d9c', 2, 72, 21, 15);
    if (hasTeeth) pen.oval('#fff', 0, 30, 48, 17);
  });
  pen.line(INK, 5, mouth);
  if (mood === 'worried') pen.fill('#45b8ff', 'M72 -34Q88 -4 73 -2Q58 -4 72 -34Z');
}
