// The ground and the tops of the decks, cut up by room, and the rug under the pedestal.
import { CircleGeometry, Mesh, RepeatWrapping } from 'three';
import { clamp, TAU } from '../../../../src/engine/maths.ts';
import { givingWay, paintedMaterial } from '../../../../src/kit/toon/material.ts';
import { Painting, type Pen } from '../../../../src/kit/toon/painting.ts';
import { times } from '../../../../src/kit/toon/shapes.ts';
import { roomAt, type StageMap, stageOf } from '../../rules/stage.ts';
import { FLOOR_PATTERNS } from './floorings.ts';
import { Quads } from './quads.ts';
import { decorOf, type Flooring } from './themes.ts';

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
