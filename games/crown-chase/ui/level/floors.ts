// The ground and the tops of the decks, cut up by room, and the rug under the pedestal.
import { CircleGeometry, Mesh, RepeatWrapping } from 'three';
import { clamp, TAU } from '../../../../src/engine/maths.ts';
import { givingWay, paintedMaterial } from '../../../../src/kit/toon/material.ts';
import { scatter } from '../../../../src/kit/toon/motion.ts';
import { type Drawing, Painting, type Pen } from '../../../../src/kit/toon/painting.ts';
import { times } from '../../../../src/kit/toon/shapes.ts';
import { roomAt, type StageMap, stageOf } from '../../rules/stage.ts';
import { Quads } from './quads.ts';
import { decorOf, type Flooring } from './themes.ts';

const GREYS = ['#eee', '#e0e0e4', '#fafafa'];

const rectangle = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}Z`;

const diamond = (x: number, y: number, reach: number): string =>
  `M${x} ${y - reach}l${reach} ${reach}l${-reach} ${reach}l${-reach} ${-reach}Z`;

/** Includes the far edges, so that what lies across a seam is whole. */
function grid(count: number, draw: (x: number, y: number, isOdd: boolean, key: number) => void): void {
  for (let row = 0; row <= count; row++) {
    for (let column = 0; column <= count; column++) {
      const key = (row % count) * count + (column % count);
      draw((column * 200) / count - 100, (row * 200) / count - 100, (row + column) % 2 === 1, key);
    }
  }
}

const wash = (pen: Pen, colour: string): void => pen.fill(colour, rectangle(-100, -100, 200, 200));
const anywhere = (key: number): [number, number] => [scatter(key) * 192 - 96, scatter(key + 0.4) * 192 - 96];

/** The pattern of each flooring, in near-whites that a room tints. Each tiles, and is faint so that play stands out. */
const FLOOR_PATTERNS: Record<Flooring, Drawing> = {
  boards(pen) {
    times(24, (index) => {
      const [row, column] = [Math.floor(index / 3), index % 3];
      const plank = rectangle(column * 100 - 100 - ((row * 37) % 100), row * 25 - 100, 100, 25);
      pen.fill(GREYS[(row + (column % 2)) % 3]!, plank);
      pen.line('#b4b0c0', 0.9, plank);
    });
  },
  carpet(pen) {
    wash(pen, '#e6e4ea');
    grid(4, (x, y) => {
      pen.line('#fff6ee', 1.2, diamond(x, y, 25));
      for (const side of [-4, 4]) {
        pen.oval('#fff6ee', x + side, y, 3.4, 2);
        pen.oval('#fff6ee', x, y + side, 2, 3.4);
      }
      pen.fill('#cfcbdc', diamond(x + 25, y + 25, 7));
    });
  },
  tiles(pen) {
    grid(4, (x, y, isOdd) => {
      pen.fill(isOdd ? '#fafafa' : '#d8d8e0', rectangle(x, y, 50, 50));
      pen.line('#bcbccc', 0.8, rectangle(x, y, 50, 50));
    });
    grid(4, (x, y) => pen.fill('#b4b0c8', diamond(x, y, 5)));
  },
  rug(pen) {
    wash(pen, '#e0e0e8');
    times(6, (row) => {
      const zigzag = `M-125 ${row * 50 - 137}${'l25 25l25 -25'.repeat(5)}`;
      pen.line('#fafafa', 10, zigzag);
      pen.moved(0, 25, 1, 1, () => pen.line('#f6d8dc', 2, zigzag));
    });
  },
  glitter(pen) {
    grid(3, (x, y, _, key) => {
      pen.fill(['#e4e0ee', '#f2dcec', '#d8dcf0'][Math.floor(scatter(key) * 3)]!, rectangle(x, y, 67, 67));
      pen.line('#fff', 1.2, rectangle(x, y, 200 / 3, 200 / 3));
    });
    times(220, (key) => pen.fill(key % 4 ? '#fff' : '#b8b0d8', diamond(...anywhere(key), 0.8 + (key % 3) * 0.6)));
  },
  lawn(pen) {
    wash(pen, '#dce4e0');
    for (const x of [-100, 0]) pen.fill('#f2f8e8', rectangle(x, -100, 50, 200));
    times(110, (key) => pen.line(key % 2 ? '#b8c8c4' : '#fff', 0.8, `M${anywhere(key)}m-2 -2l2 3v-4m0 4l2 -3`));
  },
  decking(pen) {
    grid(4, (x, y, isOdd, key) =>
      times(4, (slat) => {
        const plank = isOdd ? rectangle(x + slat * 12.5, y, 12.5, 50) : rectangle(x, y + slat * 12.5, 50, 12.5);
        pen.fill(GREYS[(key + slat) % 3]!, plank);
        pen.line('#b8b0bc', 0.8, plank);
      }),
    );
  },
};

const TILE_METRES = 4.6;
const RUG_METRES = 2.3;

function paintRug(pen: Pen): void {
  pen.oval('#c99a62', 0, 0, 100);
  pen.oval('#6a3474', 0, 0, 97);
  pen.oval('#c99a62', 0, 0, 85);
  pen.oval('#8a4486', 0, 0, 83.5);
  const corner = (share: number, reach: number): [number, number] => [
    Math.sin(share * TAU) * reach,
    Math.cos(share * TAU) * reach,
  ];
  pen.fill('#a3589a', `M${times(24, (index, share) => corner(share, index % 2 ? 42 : 80)).join('L')}Z`);
  times(36, (_, share) => pen.oval('#dcb27a', ...corner(share, 91), 2));
}

/** The strips that rooms' edges cut a span into, along one axis. */
function strips(middle: number, span: number, edges: readonly number[]): [number, number][] {
  const [low, high] = [middle - span / 2, middle + span / 2];
  const cuts = [...new Set([low, high, ...edges.map((edge) => clamp(edge, low, high))])].sort((a, b) => a - b);
  return cuts.slice(1).map((cut, index) => [cuts[index]!, cut]);
}

function layRooms(map: StageMap): Map<Flooring, Quads> {
  const laid = new Map<Flooring, Quads>();
  const xs = map.rooms.flatMap(({ x, width }) => [x - width / 2, x + width / 2]);
  const zs = map.rooms.flatMap(({ z, depth }) => [z - depth / 2, z + depth / 2]);
  for (const { x, z, width, depth, height: y } of [{ ...map, x: 0, z: 0, height: 0 }, ...map.decks]) {
    for (const [west, east] of strips(x, width, xs)) {
      for (const [north, south] of strips(z, depth, zs)) {
        const { flooring, floor } = decorOf(map, roomAt(map, { x: (west + east) / 2, y, z: (north + south) / 2 }));
        if (!laid.has(flooring)) laid.set(flooring, new Quads());
        const corners = [
          { x: west, y, z: south },
          { x: east, y, z: south },
          { x: east, y, z: north },
          { x: west, y, z: north },
        ];
        laid.get(flooring)!.add(corners, [west, -south, east, -north], floor);
      }
    }
  }
  return laid;
}

export function buildFloors(map: StageMap): Mesh[] {
  const floors = [...layRooms(map)].map(([flooring, quads]) => {
    const pattern = new Painting(512, FLOOR_PATTERNS[flooring]);
    Object.assign(pattern, { wrapS: RepeatWrapping, wrapT: RepeatWrapping, anisotropy: 8 });
    pattern.repeat.setScalar(1 / TILE_METRES);
    return new Mesh(quads.geometry(), givingWay(Object.assign(paintedMaterial(pattern), { vertexColors: true })));
  });
  const { pedestal } = stageOf(map);
  const disc = new CircleGeometry(Math.min(RUG_METRES, map.startRadius), 48).rotateX(-TAU / 4);
  const rug = new Mesh(disc, paintedMaterial(new Painting(512, paintRug)));
  rug.position.copy(pedestal).y += 0.006;
  return [...floors, rug].map((mesh) => Object.assign(mesh, { receiveShadow: true }));
}
