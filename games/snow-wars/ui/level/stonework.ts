// Props of stone, each built over its solids: walls, rocks, the lookout and the archway.
import { TAU } from '../../../../src/engine/maths.ts';
import type { Model } from '../../../../src/kit/toon/model.ts';
import { scatter } from '../../../../src/kit/toon/motion.ts';
import { faceted, skin, type Triple, times } from '../../../../src/kit/toon/shapes.ts';
import { type Piece, PROP_PIECES } from '../../rules/props.ts';
import { SNOW } from '../palette.ts';

const STONES = ['#a49cc0', '#b3a5bd', '#c4b1b7', '#9a94bd'];
const MORTAR = '#625a8c';
/** Things go on this far underground, so that none floats on a slope. */
export const FOOTING_METRES = 2;

const stone = (key: number): readonly [string, string] => [
  '#7a75a4',
  STONES[Math.floor(scatter(key) * STONES.length)]!,
];

/** A pillow of snow whose top is the top of the piece. */
export function addCap(model: Model, { x, y, z, width, height, depth }: Piece): void {
  model.box(SNOW, [x, y + height - 0.09, z], [width + 0.1, 0.24, depth + 0.1], { bevel: 0.11, glow: 0.2 });
}

/** Fills a box with staggered courses. */
export function addMasonry(
  model: Model,
  { x, y, z, width, height, depth }: Piece,
  blockMetres: number,
  course: number,
): void {
  const courses = Math.max(1, Math.round(height / course));
  const blocks = Math.max(1, Math.round(width / blockMetres));
  const [long, tall] = [width / blocks, height / courses];
  if (y === 0) model.box(MORTAR, [x, -FOOTING_METRES / 2 - tall + 0.1, z], [width - 0.1, FOOTING_METRES, depth - 0.1]);
  for (let row = y === 0 ? -1 : 0; row < courses; row++) {
    const shift = row % 2 && blocks > 1 ? 0.5 : 0;
    for (let block = -shift; block < blocks; block++) {
      const [from, to] = [Math.max(0, block), Math.min(blocks, block + 1)];
      const at: Triple = [x - width / 2 + ((from + to) / 2) * long, y + (row + 0.5) * tall, z];
      model.box(stone(row * 7 + block + x), at, [(to - from) * long - 0.02, tall - 0.02, depth], { bevel: 0.09 });
    }
  }
}

export function addWall(model: Model): void {
  const [wall] = PROP_PIECES.wall;
  addMasonry(model, { ...wall, height: wall.height - 0.1 }, 1, 0.55);
  addCap(model, wall);
}

/** The reach and the height of each ring of a rock, against its solid's. */
const ROCK = [
  [0.9, 0],
  [1.05, 0.26],
  [1.04, 0.56],
  [0.88, 0.84],
  [0.05, 0.9],
] as const;

export function addRock(model: Model, { width, height }: Piece, key: number): void {
  const rings = ROCK.map(([reach, rise], level) =>
    times(9, (index): Triple => {
      const chance = scatter(key * 50 + level * 9 + index) - 0.5;
      const radius = (width / 2) * (reach + chance * 0.16);
      const angle = ((index + level * 0.4) / 9) * TAU;
      const y = (rise + (level < 3 ? scatter(chance) * 0.16 - 0.08 : 0)) * height;
      return [Math.sin(angle) * radius, y, Math.cos(angle) * radius];
    }),
  );
  const rock = faceted(skin([rings[0]!.map(([x, , z]) => [x, -FOOTING_METRES, z]), ...rings]));
  // A tone for each face, or they would be one flat shape on the side away from the sun.
  const shades = times(rock.positions.length / 3, (vertex) => {
    const face = Math.floor(vertex / 3);
    return 0.3 + rock.normals[face * 9 + 1]! * 0.5 + scatter(key + face) * 0.4;
  });
  model.add({ ...rock, shades }, ['#6f6aa0', '#c0b6d4']);
  const radius = width * 0.47;
  const cap = [
    [radius * 0.8, -0.24],
    [radius, -0.22],
    [radius * 0.93, -0.1],
    [radius * 0.6, 0],
    [0.1, 0.03],
  ] as const;
  const profile = cap.map(([reach, drop]) => [reach, height * (1 + drop)] as const);
  model.lathe(SNOW, [0, 0, 0], profile, { pleats: { count: 5, hem: height * 0.05 }, sides: 20, glow: 0.2 });
  // The cap is open at the top, where slivers of its outline would show.
  model.ball(SNOW[1], [0, height * 1.025, 0], [0.2, 0.03, 0.2], { ink: 0, sides: 6, glow: 0.2 });
}

export function addLookout(model: Model): void {
  const [platform, ramp, parapet] = PROP_PIECES.lookout;
  const { width, height, depth } = platform;
  // Three slices, so that the sides have joints too.
  times(3, (slice) =>
    addMasonry(model, { ...platform, depth: depth / 3, z: ((slice - 1) * depth) / 3 }, width / 2, 0.75),
  );
  addMasonry(model, { ...parapet, y: height, height: parapet.height - height - 0.1 }, 1.1, 0.8);
  addCap(model, parapet);
  const length = Math.hypot(ramp.height, ramp.depth);
  model.group({ at: [ramp.x, ramp.height / 2, ramp.z], turn: [-Math.atan2(ramp.height, ramp.depth), 0, 0] }, () => {
    model.box([MORTAR, '#8f88b4'], [0, -1.6, 0], [ramp.width - 0.1, 3, length]);
    times(10, (index, share) =>
      model.box(
        index % 2 ? '#b98552' : '#a8703f',
        [0, -0.06, (share - 0.45) * length],
        [ramp.width, 0.12, length / 10 - 0.03],
      ),
    );
  });
}

export function addArchway(model: Model): void {
  const [left, right, lintel] = PROP_PIECES.archway;
  const springing = lintel.y - 0.75;
  const rise = lintel.y + lintel.height / 2 - springing;
  for (const pillar of [left, right]) addMasonry(model, { ...pillar, height: springing }, 2, 0.8);
  // Squarer than a half circle, since the solids are square.
  const onArch = (angle: number): [number, number] => [
    Math.sign(Math.cos(angle)) * Math.abs(Math.cos(angle)) ** 0.75 * right.x,
    springing + Math.sin(angle) ** 0.75 * rise,
  ];
  times(9, (index) => {
    const [from, to] = [onArch((index / 9) * Math.PI), onArch(((index + 1) / 9) * Math.PI)];
    const [byX, byY] = [to[0] - from[0], to[1] - from[1]];
    const isKeystone = index === 4;
    const size: Triple = [
      isKeystone ? 1.7 : 1.35,
      Math.hypot(byX, byY) + 0.12,
      lintel.depth + (isKeystone ? 0.2 : (index % 2) * -0.1),
    ];
    model.group({ at: [from[0] + byX / 2, from[1] + byY / 2, 0], turn: [0, 0, Math.atan2(-byX, byY)] }, () => {
      model.box(stone(index), [0, 0, 0], size, { bevel: 0.12 });
      if (index > 0 && index < 8) model.ball(SNOW, [size[0] / 2, 0, 0], [0.28, 0.72, 0.98], { sides: 12, glow: 0.1 });
    });
  });
}
