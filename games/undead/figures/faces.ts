// Paints every face, living and dead, into one texture. They are bold, to read on a head twenty pixels wide.
import { type Drawing, INK, Painting, type Pen } from '../../../src/kit/toon/painting.ts';

const LEVEL = 'M20 -36Q38 -44 56 -35';
const KNITTED = 'M12 -17L60 -34';
const WORRIED = 'M16 -42Q38 -40 60 -26';
const SMILE = 'M-24 46Q0 52 24 46C20 74 -20 74 -24 46Z';
const CROSSED = 'M20 -14L54 20M54 -14L20 20';

interface Features {
  brow: string;
  mouth: string;
  /** A line in place of an open eye. */
  shut?: string;
  pupil?: number;
  /** A lid over the top of the eye. */
  lid?: string;
  cheek?: string;
  hasTeeth?: boolean;
  /** Sweat, tears or dribble. */
  drops?: string;
}

function mouthOf(pen: Pen, mouth: string, paintInside: () => void): void {
  pen.fill('#4a1038', mouth);
  pen.inside(mouth, paintInside);
  pen.line(INK, 5, mouth);
}

const living =
  ({ brow, mouth, shut, pupil = 15, lid, cheek = '#ff5f7b', hasTeeth, drops }: Features): Drawing =>
  (pen): void => {
    pen.mirrored((side) => {
      pen.airbrush(cheek, 60, 38, 26, 0.7);
      if (shut) pen.line(INK, 10, shut);
      else
        pen.inside(lid ?? 'M0 -99H99V99H0Z', () => {
          pen.oval(INK, 36, 3, 25.5, 30);
          pen.oval('#fff', 36, 4, 23, 27);
          pen.oval(INK, 33, 6, pupil, pupil * 1.25);
          pen.oval('#fff', 33 - side * pupil * 0.3, 6 - pupil * 0.5, pupil * 0.38);
        });
      pen.line(INK, 10, brow);
    });
    mouthOf(pen, mouth, () => {
      pen.oval('#ff7d9c', 2, 78, 19, 14);
      if (hasTeeth) pen.oval('#fff', 0, 46, 44, 18);
    });
    if (drops) pen.fill('#6fdcff', drops);
  };

const undead =
  (left: number, right: number, mouth: string, teeth: string, scar?: string): Drawing =>
  (pen): void => {
    pen.mirrored((side) => {
      const radius = side < 0 ? left : right;
      if (!radius) return pen.line('#2a2c48', 10, CROSSED);
      pen.oval('#2f3854', 37, -1, radius + 6);
      pen.oval('#fff98a', 37, -4, radius);
      pen.oval('#d0143f', 37 - side * 4, -2, 7.5);
    });
    mouthOf(pen, mouth, () => pen.fill('#fff', teeth));
    if (scar) pen.line('#2f5a48', 4.5, scar);
  };

const GAPE = 'M-36 48Q0 32 34 44Q30 82 -4 80Q-36 78 -36 48Z';
const BUCK = 'M-24 30h15v29h-15ZM6 30h14v24H6Z';
const FANGS = 'M-36 26h16l-7 30ZM-10 26h18v22h-18ZM18 26h16l-9 30ZM-22 90l8 -24l8 24ZM8 90l8 -22l8 22Z';

const MOODS = {
  calm: living({ brow: LEVEL, mouth: SMILE }),
  determined: living({
    brow: KNITTED,
    mouth: 'M-25 50L25 46C24 72 -22 74 -25 50Z',
    lid: 'M0 -13L70 -37V99H0Z',
    hasTeeth: true,
  }),
  scared: living({
    brow: 'M16 -48Q40 -48 60 -32',
    mouth: 'M-22 74C-28 36 28 36 22 74Q0 82 -22 74Z',
    pupil: 8,
    cheek: '#6f9cff',
    drops: 'M76 -34Q92 -4 77 -2Q62 -4 76 -34Z',
  }),
  hurt: living({
    brow: WORRIED,
    mouth: 'M-32 70C-32 36 32 36 32 70Q0 78 -32 70Z',
    shut: 'M56 -10L20 6L56 20',
    hasTeeth: true,
  }),
  hungry: living({
    brow: 'M14 -14L60 -6',
    mouth: 'M-24 58Q-12 46 0 55Q12 46 24 58Q12 70 0 65Q-12 70 -24 58Z',
    lid: 'M0 -14L70 -4V99H0Z',
    cheek: '#7a5c9a',
    drops: 'M20 62Q32 86 20 87Q9 86 20 62Z',
  }),
  despairing: living({
    brow: WORRIED,
    mouth: 'M-26 72C-20 44 20 44 26 72Q0 62 -26 72Z',
    pupil: 19,
    cheek: '#4f6cd8',
    drops: 'M34 28H54L56 66Q46 76 38 66ZM-34 28H-54L-56 66Q-46 76 -38 66Z',
  }),
  happy: living({ brow: LEVEL, mouth: 'M-36 36Q0 44 36 36C32 88 -32 88 -36 36Z', shut: 'M17 12Q36 -20 55 12' }),
};

const FACES = {
  ...MOODS,
  blinking: living({ brow: LEVEL, mouth: SMILE, shut: 'M16 8Q36 20 56 8' }),
  out: living({ brow: WORRIED, mouth: 'M-14 62C-16 42 16 42 14 62C12 76 -12 76 -14 62Z', shut: CROSSED }),
  gaping: undead(29, 19, GAPE, BUCK),
  leering: undead(
    20,
    28,
    'M-44 38Q0 56 44 34Q34 78 0 76Q-34 74 -44 38Z',
    'M-30 30h13v28h-13ZM-4 30h13v31H-4ZM20 30h12v25H20Z',
  ),
  moaning: undead(
    24,
    24,
    'M-18 56C-20 30 22 32 20 58C18 88 -18 86 -18 56Z',
    'M-7 30h14v22H-7Z',
    'M-52 -48L-8 -56M-40 -58l3 16M-22 -62l3 16',
  ),
  stitched: undead(
    0,
    28,
    'M-32 66Q-22 36 30 48Q36 74 0 72Z',
    'M-16 80V58h13v22ZM10 30h13v28H10Z',
    'M58 26L74 52M57 41L71 33',
  ),
  biting: undead(26, 22, 'M-44 40Q0 22 44 40Q42 90 0 88Q-42 90 -44 40Z', FANGS),
  felled: undead(0, 0, GAPE, BUCK),
};

export type Mood = keyof typeof MOODS;
export type Face = keyof typeof FACES;

export const ZOMBIE_FACES: readonly Face[] = ['gaping', 'leering', 'moaning', 'stitched', 'gaping'];
export const FACE_COLUMNS = 4;
export const FACE_CELLS = Object.fromEntries(Object.keys(FACES).map((name, cell) => [name, cell])) as Record<
  Face,
  number
>;

export function paintFaces(): Painting {
  const middle = (cell: number): number => ((cell + 0.5) / FACE_COLUMNS) * 200 - 100;
  return new Painting(1024, (pen) => {
    for (const [cell, draw] of Object.values(FACES).entries()) {
      const [x, y] = [middle(cell % FACE_COLUMNS), middle(Math.floor(cell / FACE_COLUMNS))];
      pen.moved(x, y, 1 / FACE_COLUMNS, 1 / FACE_COLUMNS, () => draw(pen));
    }
  });
}
