// The ground's shape: the rules' own heights on the field, and a drift and foothills beyond its edge.
import { type BufferAttribute, type Material, type Mesh, PlaneGeometry } from 'three';
import { lerp } from '../../../../src/engine/maths.ts';
import { groundAt, type World } from '../../../../src/engine/world.ts';
import { Model } from '../../../../src/kit/toon/model.ts';
import { ease } from '../../../../src/kit/toon/motion.ts';
import { shapeOf, times } from '../../../../src/kit/toon/shapes.ts';
import { WATER_LEVEL } from '../../rules/ground.ts';

/** The lines of the mesh beyond the edge, in metres from it. */
const SKIRT = [0.4, 1, 1.7, 2.6, 4, 6, 9, 13, 18, 24, 31, 40, 52, 70, 110, 220];

/** The mesh is cut into tiles of this many squares a side, so that those out of the picture can be left out. */
const TILE = 8;

export const metresOffField = ({ width, depth }: World, x: number, z: number): number =>
  Math.hypot(Math.max(0, Math.abs(x) - width / 2), Math.max(0, Math.abs(z) - depth / 2));

/** Water is drawn at its surface, so whoever wades in it is seen to sink. */
export function heightAt(world: World, x: number, z: number): number {
  const beyond = metresOffField(world, x, z);
  const drift = ease(beyond, 0.3, 2.6) * (1 + Math.sin(x * 0.55) * Math.cos(z * 0.6) * 0.35);
  const hills = ease(beyond, 4, 42) * (7 + Math.sin(x * 0.07 + 2) * 3 + Math.sin(z * 0.09 + x * 0.04) * 2.5);
  return lerp(Math.max(WATER_LEVEL, groundAt(world, x, z)), 0, ease(beyond, 6, 30)) + drift + hills;
}

const linesAcross = (extent: number): number[] => [
  ...SKIRT.map((metres) => -extent / 2 - metres).reverse(),
  ...times(extent + 1, (line) => line - extent / 2),
  ...SKIRT.map((metres) => extent / 2 + metres),
];

const attributesOf = ({ attributes }: PlaneGeometry) => attributes as Record<'position' | 'normal', BufferAttribute>;

export function terrainMesh(world: World, material: Material): Mesh {
  const [across, down] = [linesAcross(world.width), linesAcross(world.depth)];
  const geometry = new PlaneGeometry(1, 1, across.length - 1, down.length - 1);
  for (const [row, z] of down.entries()) {
    for (const [column, x] of across.entries()) {
      geometry.attributes.position!.setXYZ(row * across.length + column, x, heightAt(world, x, z), z);
    }
  }
  geometry.computeVertexNormals();
  const { position, normal } = attributesOf(geometry);
  const model = new Model({ ink: 0, castsShadow: false, receivesShadow: true });
  for (let top = 0; top < down.length - 1; top += TILE) {
    for (let left = 0; left < across.length - 1; left += TILE) {
      const [columns, rows] = [Math.min(TILE, across.length - 1 - left), Math.min(TILE, down.length - 1 - top)];
      const tile = new PlaneGeometry(1, 1, columns, rows);
      for (let vertex = 0; vertex < (columns + 1) * (rows + 1); vertex++) {
        const source = (top + Math.floor(vertex / (columns + 1))) * across.length + left + (vertex % (columns + 1));
        attributesOf(tile).position.copyAt(vertex, position, source);
        attributesOf(tile).normal.copyAt(vertex, normal, source);
      }
      model.add(shapeOf(tile), '#fff');
    }
  }
  // Drawn after what stands on it, so that its shader is spared the pixels that are hidden.
  return Object.assign(model.buildScenery(), { material, renderOrder: 1 });
}
