// The parts of a snowman. Each is an instanced model, so that thirty-two snowmen cost no more draw calls than one.
import { Color, type Material, Matrix4, type Mesh, Vector3 } from 'three';
import { TAU } from '../../../../src/engine/maths.ts';
import { InstancedModel } from '../../../../src/kit/toon/instanced-model.ts';
import { stretch } from '../../../../src/kit/toon/joints.ts';
import { patched } from '../../../../src/kit/toon/material.ts';
import { Model } from '../../../../src/kit/toon/model.ts';
import { ease } from '../../../../src/kit/toon/motion.ts';
import { faceMesh, INK, Painting, type Pen } from '../../../../src/kit/toon/painting.ts';
import { FixedGroup } from '../../../../src/kit/toon/scene.ts';
import { faceted, lathe, type Shape, skin, sphere, type Triple, times } from '../../../../src/kit/toon/shapes.ts';
import { CLOTH, COAL, ICE, SNOW, TWIG } from '../palette.ts';
import { HATS, type Hat } from './hats.ts';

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

const FACES = {
  merry: { brow: RAISED, mouth: GRIN },
  keen: { brow: KNITTED, mouth: GRIN, hasTeeth: true },
  hurt: { brow: WORRIED, mouth: 'M-34 62C-34 24 34 24 34 62Q0 72 -34 62Z', eye: 'M54 -24L22 -9L54 4', hasTeeth: true },
  worried: { brow: WORRIED, mouth: 'M-26 62C-22 32 22 32 26 62Q0 52 -26 62Z' },
  popped: { mouth: 'M-18 58C-22 24 22 24 18 58C16 78 -16 78 -18 58Z', eye: 'M21 -29L52 2M52 -29L21 2' },
  cheering: { brow: RAISED, mouth: 'M-42 26Q0 36 42 26C38 88 -38 88 -42 26Z', eye: 'M19 -4Q36 -32 53 -4' },
} satisfies Record<string, Features>;

export type Mood = keyof typeof FACES;

/** Paints a snowman's face, boldly enough to read across the field. The carrot goes in the middle. */
function paintFace(pen: Pen, mood: Mood): void {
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

const HEAD: Triple = [0.425, 0.395, 0.395];
/** Both balls of the body are this model, scaled. */
const BELLY_METRES = 0.5;
/** Where an arm holds a snowball. It grows along +x from the shoulder. */
export const PALM: Triple = [0.74, 0.2, 0.03];

const SNOWY = { dye: 1, glow: 0.22 };
const BITES: readonly Triple[] = [
  [0.85, 0.35, 0.45],
  [-0.7, 0.2, -0.7],
  [-0.8, -0.1, 0.55],
  [0.55, 0.1, -0.85],
  [-0.2, 0.75, 0.6],
];

/** A ball with chunks out of it, which are darker inside. */
function bitten(bites: number): Shape {
  const { positions } = sphere(18, 12);
  const centres = BITES.slice(0, bites).map((bite) => new Vector3(...bite));
  const shades: number[] = [];
  const rings = times(13, (ring) =>
    times(18, (side) => {
      const point = new Vector3().fromArray(positions, (ring * 18 + side) * 3);
      const depth = Math.max(...centres.map((centre) => ease(point.angleTo(centre), 0.62, 0.3)));
      shades.push((0.8 + point.y * 0.2) * (1 - depth));
      return point.multiplyScalar(BELLY_METRES * (1 - depth * 0.36)).toArray();
    }),
  );
  return { ...skin(rings), shades };
}

function addButtons(model: Model, heights: readonly number[]): void {
  for (const y of heights)
    model.ball(COAL, [0, y, Math.sqrt(0.49 ** 2 - y * y)], 0.058, { gloss: 0.8, ink: 0, sides: 6 });
}

const PARTS = {
  belly: (model) => addButtons(model.ball(SNOW, [0, 0, 0], BELLY_METRES, { ...SNOWY, sides: 18 }), [0.03, 0.26]),
  chipped: (model) => addButtons(model.add(bitten(3), ['#6f84dc', '#ffffff'], SNOWY), [0.03, 0.26]),
  ruined(model) {
    addButtons(model.add(bitten(5), ['#6f84dc', '#ffffff'], SNOWY), [0.03]);
    for (const [x, y, z] of BITES.slice(0, 4)) {
      model.noodle(
        TWIG,
        [
          [0, 0, 0],
          [x * 0.66, y * 0.66 + 0.08, z * 0.66],
        ],
        [0.045, 0.028],
        { sides: 4 },
      );
    }
  },
  /** Any of the three balls, from too far away for buttons and bites to show. */
  lump: (model) => void model.ball(SNOW, [0, 0, 0], BELLY_METRES, { ...SNOWY, sides: 10 }),
  head: (model) => void model.ball(SNOW, [0, 0, 0], HEAD, { ...SNOWY, sides: 20 }),
  carrot(model) {
    const points: Triple[] = [
      [0, 0, -0.03],
      [0.015, 0.015, 0.2],
      [0.045, 0.06, 0.4],
    ];
    model.noodle(['#f5641b', '#ffa03c'], points, [0.08, 0.055, 0], { glow: 0.3, ink: 0.012, sides: 6 });
  },
  scarf: (model) => void model.hoop(CLOTH, [0, 0, 0], 0.31, 0.1, { dye: 1, glow: 0.25, sides: 14 }),
  tail(model) {
    const points: Triple[] = [
      [0, 0, 0],
      [0.25, -0.02, 0.08],
      [0.47, 0.13, -0.06],
      [0.7, 0.1, 0.05],
    ];
    model.noodle(CLOTH, points, [0.07, 0.11, 0.1], { dye: 1, glow: 0.25, scale: [1, 1, 0.4], sides: 6 });
  },
  arm(model) {
    const thin = { sides: 5, ink: 0.014, rim: 0 };
    model.noodle(
      TWIG,
      [
        [-0.15, 0, 0],
        [0.3, -0.04, 0],
        [0.58, 0.1, 0],
      ],
      [0.05, 0.034],
      thin,
    );
    for (const spread of [-0.35, 0.45, 1.25]) {
      const tip: Triple = [0.58 + Math.cos(spread) * 0.2, 0.1 + Math.sin(spread) * 0.2, 0.05];
      model.noodle(TWIG, [[0.58, 0.1, 0], tip], [0.028, 0.018], { ...thin, sides: 4 });
    }
  },
  snowball: (model) => void model.ball(SNOW, [0, 0, 0], 0.17, { ...SNOWY, sides: 12 }),
  armour(model) {
    const plate = faceted(
      lathe(
        [
          [0, -0.3],
          [0.2, -0.04],
          [0, 0.42],
        ],
        4,
      ),
    );
    times(8, (_, share) =>
      model.group({ turn: [0, (share + 1 / 16) * TAU, 0] }, () =>
        model.add(plate, ICE, { at: [0, 0.62, 0.52], turn: [0.12, 0, 0], scale: [1.1, 1, 0.55], glow: 0.5, gloss: 1 }),
      ),
    );
  },
} satisfies Record<string, (model: Model) => void>;

export type Part = keyof typeof PARTS | Hat | 'face';

/** A lump stands in for the other balls' shadows, and the rest are too small for theirs to be missed. */
const CASTING: readonly string[] = ['lump', ...Object.keys(HATS)];

const MOODS = Object.keys(FACES) as Mood[];
const COLUMNS = 3;
/** Where each mood is in the painting of them all, as a copy's colour. */
export const CELLS = Object.fromEntries(
  MOODS.map((mood, at) => [mood, new Color(at % COLUMNS, Math.floor(at / COLUMNS), 0)]),
);

/** One face for every mood, so that they take one draw call. */
function moodyFace(): Mesh {
  const middle = (cell: number): number => ((cell + 0.5) / COLUMNS) * 200 - 100;
  const painting = new Painting(256 * COLUMNS, (pen) => {
    for (const mood of MOODS) {
      const { r: column, g: row } = CELLS[mood]!;
      pen.moved(middle(column), -middle(row), 1 / COLUMNS, 1 / COLUMNS, () => paintFace(pen, mood));
    }
  });
  const mesh = faceMesh(painting, HEAD, true);
  patched(mesh.material as Material, [
    (shader): void => {
      const choosing = `$&\nvColor.rgb = vec3(1.0); vMapUv = (vMapUv + instanceColor.rg) / ${COLUMNS}.0;`;
      shader.vertexShader = shader.vertexShader.replace('#include <color_vertex>', choosing);
    },
  ]);
  return mesh;
}

const skull = new Matrix4();

export class PartModels {
  readonly root = new FixedGroup();
  readonly parts = {} as Record<Part, InstancedModel>;

  constructor(players: number) {
    // Everyone may be standing while the pieces of his last two lives lie about, and no part is used over three times.
    const capacity = players * 9;
    for (const [name, make] of Object.entries({ ...PARTS, ...HATS })) {
      const model = new Model({ ink: 0.024, rim: 0.15, hasSteadyInk: true, castsShadow: CASTING.includes(name) });
      make(model);
      this.parts[name as Part] = model.buildCopies(capacity);
    }
    this.parts.face = new InstancedModel(moodyFace(), capacity);
    for (const [name, crowd] of Object.entries(this.parts)) this.root.add(Object.assign(crowd, { name }));
  }

  putBall(part: Part, matrix: Matrix4, tint: Color): void {
    this.parts[part].put(matrix, tint);
    if (part !== 'lump') this.parts.lump.putShadow(matrix);
  }

  putHead(matrix: Matrix4, mood: Mood, tint: Color, isFar: boolean): void {
    const { parts } = this;
    stretch(skull.copy(matrix), HEAD[0] / BELLY_METRES, HEAD[1] / BELLY_METRES, HEAD[2] / BELLY_METRES);
    if (isFar) parts.lump.put(skull, tint);
    else {
      parts.head.put(matrix, tint);
      parts.lump.putShadow(skull);
    }
    parts.face.put(matrix, CELLS[mood]);
  }

  clear(): void {
    for (const crowd of this.root.children as InstancedModel[]) crowd.dismiss();
  }
}
