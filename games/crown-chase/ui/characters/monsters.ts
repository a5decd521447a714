// The monster under each contestant's makeup, and how it shows through. Faces are on a grid from -100 to 100. Eyes and
// hide are drawn for one side and mirrored.
import { INK, type Pen } from '../../../../src/kit/toon/painting.ts';

export interface Monster {
  name: string;
  skin: string;
  nails: string;
  /** The first signs, over a face that is still hers. */
  smudge(pen: Pen): void;
  /** The part of her face that has flaked away when it is cracking. It takes in the eye on her left. */
  hole: string;
  hide(pen: Pen): void;
  eye: { shape: string; white: string; iris(pen: Pen): void };
  jaw: { shape: string; lips: string; teeth: string; more?(pen: Pen): void };
}

const circle = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 0 0 ${radius * 2} 0a${radius} ${radius} 0 0 0 ${-radius * 2} 0Z`;

const scales = (...places: [x: number, y: number][]): string =>
  places.map(([x, y]) => `M${x - 7} ${y}q7 11 14 0`).join('');

function slit(pen: Pen, glow: string): void {
  pen.airbrush(glow, 42, 4, 26, 1);
  pen.oval(INK, 42, 3, 4.5, 20);
}

export const MONSTERS = {
  doll: {
    name: 'Haunted doll',
    skin: '#f3f0f7',
    nails: '#ff7dbb',
    smudge: (pen) =>
      pen.line(
        '#5a3a66',
        2.2,
        'M4 -70L-5 -48L7 -34L0 -18M7 -34L18 -36M90 30L70 38L66 52L54 58M70 38L62 34M-19 56V82M19 56V82',
      ),
    hole: 'M10 -100L-6 -50L10 -30L2 0L14 30L40 40L46 62L70 58L100 80V-100Z',
    hide(pen) {
      pen.oval('#ff5f7f', 64, 46, 15);
      pen.line('#5a3a66', 2.4, 'M20 -70L12 -50L22 -38M92 4L78 14L82 26M24 62V92');
    },
    eye: {
      shape: circle(41, 6, 26),
      white: '#33204f',
      iris(pen) {
        pen.line('#7a63a8', 3, circle(41, 6, 18));
        pen.line('#ffc4e0', 4.5, 'M33 -2L49 14M49 -2L33 14');
      },
    },
    jaw: {
      shape: 'M-26 48H26V76H-26Z',
      lips: '#e3175f',
      teeth: 'M-24 48h10v11h-10zM-11 48h10v11h-10zM2 48h10v11h-10zM15 48h10v11h-10z',
    },
  },
  imp: {
    name: 'Imp',
    skin: '#8fdc4a',
    nails: '#ff2d7a',
    smudge(pen) {
      pen.mirrored(() => pen.line('#2b1747', 6, 'M30 28Q28 44 31 58M46 28Q50 50 47 70'));
      pen.fill('#8fdc4a', 'M100 18L74 26L66 42L58 48L62 64L54 84L100 100Z');
    },
    hole: 'M4 -100L-8 -58L7 -38L-6 -16L6 6L-5 28L4 50L-6 76L2 100H100V-100Z',
    hide(pen) {
      pen.airbrush('#3a1670', 46, 0, 46, 0.9);
      pen.line(INK, 5, 'M36 26V38M56 24L60 34');
    },
    eye: { shape: 'M14 6Q34 -30 74 -28C84 30 28 42 14 6Z', white: '#fff04a', iris: (pen) => slit(pen, '#ff6a00') },
    jaw: {
      shape: 'M-54 40Q0 58 54 40C48 98 -48 98 -54 40Z',
      lips: '#e3175f',
      teeth:
        'M-54 38L-42 61L-33 47L-22 66L-12 50L0 68L12 50L22 66L33 47L42 61L54 38ZM-32 82L-23 69L-14 86H14L23 69L32 82Z',
    },
  },
  spider: {
    name: 'Spider',
    skin: '#8a63d6',
    nails: '#ff4f8b',
    smudge(pen) {
      pen.line(
        '#fff',
        2,
        'M96 24L44 40M96 24L54 62M96 24L72 76M56 36Q66 44 63 54Q74 54 77 65M72 31Q79 36 77 41Q84 42 85 48',
      );
      pen.mirrored(() => pen.oval('#ff2d5a', 11, -30, 5));
    },
    hole: 'M-100 -100L-60 -46L-30 -40L-12 -18L6 -8L10 28L36 40L62 38L100 56V-100Z',
    hide(pen) {
      for (const [x, y, radius] of [
        [13, -33, 10],
        [38, -42, 8],
        [77, 30, 8],
      ] as const) {
        pen.oval(INK, x, y, radius + 2.5);
        pen.oval('#ff2d5a', x, y, radius);
        pen.oval('#fff', x - 2, y - 3, radius / 3);
      }
    },
    eye: { shape: circle(39, 8, 24), white: '#1c1030', iris: (pen) => pen.airbrush('#ff2d5a', 39, 20, 28, 1) },
    jaw: {
      shape: 'M-28 50Q0 58 28 50C22 80 -22 80 -28 50Z',
      lips: '#3a1670',
      teeth: 'M-22 48L-14 72L-6 50H6L14 72L22 48Z',
    },
  },
  werewolf: {
    name: 'Werewolf',
    skin: '#9c7358',
    nails: '#fff4e0',
    smudge(pen) {
      pen.mirrored(() =>
        pen.fill('#9c7358', 'M100 10L70 26L80 34L60 46L72 52L52 68L70 90H100ZM0 -34L6 -42L10 -34L18 -40L22 -28L0 -26Z'),
      );
      pen.oval('#4a2a30', 0, 32, 8, 5.5);
    },
    hole: 'M30 -100L8 -50L18 -44L2 -20L12 -14L-6 14L-24 26L-18 36L-50 42L-42 52L-66 60L-50 100H100V-100Z',
    hide(pen) {
      pen.fill('#f3dcc0', 'M-1 14Q22 22 40 38L66 36L56 48L72 54L56 62Q40 100 -1 100Z');
      pen.line('#5e3f30', 3, 'M4 -56L8 -40M74 30L88 26M76 42L88 44');
      pen.fill(INK, 'M-1 24Q18 24 14 33Q8 42 -1 43Z');
    },
    eye: {
      shape: 'M16 12Q30 -24 70 -16C74 24 36 34 16 12Z',
      white: '#ffd23c',
      iris(pen) {
        pen.oval('#e8701a', 42, 5, 15);
        pen.oval(INK, 42, 5, 8);
      },
    },
    jaw: {
      shape: 'M-40 48Q-18 58 0 49Q18 58 40 48C34 94 -34 94 -40 48Z',
      lips: INK,
      teeth: 'M-36 46L-26 74L-18 56H18L26 74L36 46Z',
    },
  },
  swampThing: {
    name: 'Swamp thing',
    skin: '#3fc9a8',
    nails: '#ff9a59',
    smudge(pen) {
      pen.mirrored(() => pen.line('#1f9a86', 3.5, scales([58, 42], [72, 42], [65, 53], [51, 53])));
      pen.line('#3fc9a8', 9, 'M-6 -70V-30M8 -70V-44');
    },
    hole: 'M-40 -100V-48Q-30 -28 -22 -48Q-14 -52 -10 -20Q-2 -6 6 -20L10 36Q18 50 26 38Q36 34 40 56Q48 72 56 56Q70 50 72 80H100V-100Z',
    hide: (pen) => pen.line('#178a78', 3, `${scales([0, -48], [14, -48], [7, -37], [66, 38], [80, 36])}M5 30v5`),
    eye: {
      shape: circle(43, 4, 28),
      white: '#f6ffb8',
      iris(pen) {
        pen.oval('#ffb02e', 45, 5, 18);
        pen.oval(INK, 45, 5, 14, 7);
      },
    },
    jaw: {
      shape: 'M-56 48Q0 56 56 48C44 88 -44 88 -56 48Z',
      lips: '#ff7a59',
      teeth: 'M-42 72L-37 54L-30 76L-22 80L-17 58L-10 80H10L17 58L22 80L30 76L37 54L42 72Z',
    },
  },
  vampire: {
    name: 'Vampire',
    skin: '#c9c6ee',
    nails: '#d6102c',
    smudge(pen) {
      pen.mirrored(() => pen.airbrush('#4a2a7a', 42, 30, 24, 0.8));
      pen.line('#d6102c', 5, 'M15 60V82M-14 62V72');
    },
    hole: 'M-14 -100L4 -44L-4 -12L8 20L-14 38L-38 42L-48 66L-34 100H100V-100Z',
    hide(pen) {
      pen.airbrush('#4a1060', 44, 8, 42, 0.9);
      pen.line('#7a6ab8', 3, 'M78 34Q62 44 60 62M2 34L7 28');
    },
    eye: {
      shape: 'M14 12Q36 -20 76 -20C72 24 36 34 14 12Z',
      white: '#1c1030',
      iris(pen) {
        pen.oval('#ff2438', 42, 4, 16);
        slit(pen, '#ffb070');
      },
    },
    jaw: {
      shape: 'M-36 46Q0 56 36 46C30 86 -30 86 -36 46Z',
      lips: '#a80a28',
      teeth: 'M-36 44H36V56H-36Z',
      more(pen) {
        pen.mirrored(() => {
          pen.line(INK, 3, 'M12 56L21 87L28 53');
          pen.fill('#fff', 'M12 54L21 87L28 51Z');
        });
      },
    },
  },
  ghost: {
    name: 'Ghost',
    skin: '#c4f1ff',
    nails: '#4fd8ff',
    smudge(pen) {
      pen.airbrush('#c4f1ff', 70, 56, 60, 0.95);
      pen.mirrored(() => pen.line('#8fe8ff', 7, 'M40 30Q34 48 42 60T38 84'));
    },
    hole: 'M10 -100C-30 -60 24 -40 4 -10S24 30 30 42S60 60 30 100H100V-100Z',
    hide(pen) {
      pen.airbrush('#5a7ae8', 42, 14, 44, 0.7);
      pen.line('#27205a', 6, 'M34 30V48M50 30V58');
    },
    eye: {
      shape: 'M18 10C14 -34 56 -24 66 10C72 44 20 44 18 10Z',
      white: '#1d1748',
      iris(pen) {
        pen.airbrush('#4fd8ff', 40, 12, 22, 1);
        pen.oval('#eaffff', 40, 12, 6);
      },
    },
    jaw: { shape: 'M-17 62C-18 34 18 34 17 62C24 94 -24 94 -17 62Z', lips: '#5a7ae8', teeth: '' },
  },
  gorgon: {
    name: 'Gorgon',
    skin: '#c2c95a',
    nails: '#8a3cf0',
    smudge(pen) {
      pen.mirrored(() =>
        pen.fill('#6fae4a', 'M56 42l7 -8l7 8l-7 8zM70 34l6 -7l6 7l-6 7zM64 56l6 -7l6 7l-6 7zM0 -52l8 10l-8 10z'),
      );
    },
    hole: 'M-20 -100L-20 -52L-6 -38L-14 -26L8 -6L0 10L22 34L34 34L52 56L42 68L60 100H100V-100Z',
    hide(pen) {
      pen.fill('#4f9a45', 'M-1 -62l12 14l-12 14zM14 -56l8 -9l8 9l-8 9zM56 44l8 -9l8 9l-8 9zM72 34l7 -8l7 8l-7 8z');
      pen.line(INK, 3, 'M4 30L7 36');
    },
    eye: {
      shape: 'M14 8Q38 -32 74 -8Q52 48 14 8Z',
      white: '#f3dcff',
      iris(pen) {
        for (const radius of [22, 12]) pen.line('#a030f0', 5, circle(43, 5, radius));
        pen.oval(INK, 43, 5, 4, 14);
      },
    },
    jaw: {
      shape: 'M-44 44Q0 62 44 44C32 80 -32 80 -44 44Z',
      lips: '#6a25b8',
      teeth: 'M-30 46L-23 70L-16 50H16L23 70L30 46Z',
      more: (pen) => pen.line('#ff2d5a', 6, 'M0 62V80L-9 90M0 80L9 90'),
    },
  },
} satisfies Record<string, Monster>;

export type MonsterKind = keyof typeof MONSTERS;
