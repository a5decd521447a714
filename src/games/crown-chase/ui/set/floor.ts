// The boards, the rug under the pedestal, and the litter of a long night.
import { CircleGeometry, Mesh, PlaneGeometry, RepeatWrapping } from 'three';
import { paintedMaterial } from '../../../../kit/toon/material.ts';
import { scatter } from '../../../../kit/toon/motion.ts';
import { Painting, type Pen } from '../../../../kit/toon/painting.ts';
import { times } from '../../../../kit/toon/shapes.ts';
import { TAU } from '../../../../sim/maths.ts';
import { type StageMap, stageOf } from '../../rules/stage.ts';
import { candy } from '../palette.ts';
import type { StageSprites } from '../stamps.ts';

const TILE_METRES = 5.5;
const RUG_METRES = 2.5;
const MOST_SCRAPS = 220;

function paintBoards(pen: Pen): void {
  for (let row = 0; row < 8; row++) {
    for (let column = 0; column < 3; column++) {
      const plank = `M${column * 100 - 100 - ((row * 37) % 100)} ${row * 25 - 100}h100v25h-100Z`;
      pen.fill(['#7d5488', '#754d83', '#855b8d'][(row + (column % 2)) % 3]!, plank);
      pen.line('#5c3d70', 1, plank);
    }
  }
}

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

export function buildFloor(map: StageMap, sprites: StageSprites): Mesh[] {
  const { width, depth } = map;
  const { pedestal } = stageOf(map);
  const boards = new Painting(512, paintBoards);
  Object.assign(boards, { wrapS: RepeatWrapping, wrapT: RepeatWrapping, anisotropy: 8, rotation: 1.05 });
  const ground = new PlaneGeometry(width + 1, depth + 1);
  const { position, uv } = ground.attributes;
  times(4, (corner) => uv!.setXY(corner, position!.getX(corner) / TILE_METRES, position!.getY(corner) / TILE_METRES));
  const floor = new Mesh(ground, paintedMaterial(boards));
  const rug = new Mesh(new CircleGeometry(RUG_METRES, 48), paintedMaterial(new Painting(512, paintRug)));
  rug.position.set(pedestal.x, 0.006, pedestal.z);
  for (const mesh of [floor, rug]) {
    mesh.rotation.x = -TAU / 4;
    mesh.receiveShadow = true;
  }
  times(Math.min(MOST_SCRAPS, Math.round((width * depth) / 3)), (index) => {
    const at = { x: (scatter(index) - 0.5) * width, y: 0.012, z: (scatter(index + 0.37) - 0.5) * depth };
    sprites.add(at, { stamp: 'scrap', colour: candy(index), radius: 0.06, opacity: 0.6, isFlat: true, spin: index });
  });
  times(4, (corner, share) => {
    const turn = (share + 1 / 8) * TAU;
    const at = { x: Math.sin(turn) * width * 0.36, y: 0, z: Math.cos(turn) * depth * 0.3 };
    sprites.pool(at, corner % 2 ? '#ff9a70' : '#5fa8ff', Math.min(width, depth) * 0.26, 0.2);
  });
  return [floor, rug];
}
