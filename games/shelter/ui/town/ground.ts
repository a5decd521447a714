// The ground is one soft texture for the whole map: patchy grass, and bare earth wherever people walk.
import { Mesh, PlaneGeometry } from 'three';
import { lerp } from '../../../../src/engine/maths.ts';
import { flatDistance, type Spot } from '../../../../src/engine/vector.ts';
import { mix } from '../../../../src/kit/toon/batch.ts';
import { paintedMaterial } from '../../../../src/kit/toon/material.ts';
import { Painting, type Pen } from '../../../../src/kit/toon/painting.ts';
import { times } from '../../../../src/kit/toon/shapes.ts';
import { oneOf, randomAt } from '../../../undead/town/chunks.ts';
import type { TownLook } from '../../../undead/town/looks.ts';
import { SHELTER_RADIUS, type Town } from '../../rules/town.ts';

/** How far the land goes on beyond the edge of the map, which is further than the camera sees. */
export const OUTSKIRTS_METRES = 32;

function paintLand(pen: Pen, { map, sites }: Town, span: number, look: TownLook): void {
  const { land, patches, earth } = look;
  const roll = randomAt({ x: map.width, z: map.depth });
  const dab = (colour: string, { x, z }: Spot, radius: number, opacity: number): void =>
    pen.airbrush(
      colour,
      x + roll() * 1.6 - 0.8,
      z + roll() * 1.6 - 0.8,
      radius * lerp(0.75, 1.25, roll()),
      opacity,
      0.6,
    );
  const tread = (from: Spot, to: Spot, radius: number, opacity: number): unknown =>
    times(Math.ceil(flatDistance(from, to) / 1.6), (_, share) =>
      dab(earth, { x: lerp(from.x, to.x, share), z: lerp(from.z, to.z, share) }, radius, opacity),
    );
  const anywhere = (): Spot => ({ x: (roll() - 0.5) * span, z: (roll() - 0.5) * span });

  pen.oval(land, 0, 0, span);
  times(Math.round(span ** 2 / 34), () => dab(oneOf(patches, roll()), anywhere(), 3.6, 0.9));
  times(Math.round(span ** 2 / 900), () => dab(mix(land, earth, 0.7), anywhere(), 3, 0.6));
  for (const road of map.roads) tread(road, road.to, 5, 0.75);
  for (const grave of map.graves) dab('#54406c', grave, 4.5, 0.9);
  for (const shop of map.shops) dab(earth, shop, 8.5, 0.9);
  for (const { x, z, depth } of map.houses) tread({ x, z: z + depth / 2 }, { x, z: z + depth / 2 + 4 }, 2, 0.6);
  for (const site of sites) {
    times(28, (_, share) => {
      const [sin, cos] = [Math.sin(share * Math.PI * 2), Math.cos(share * Math.PI * 2)];
      dab(earth, { x: site.x + sin * SHELTER_RADIUS, z: site.z + cos * SHELTER_RADIUS }, 2.6, 0.6);
    });
    tread(site.gate, { x: site.gate.x + site.outward.x * 8, z: site.gate.z + site.outward.z * 8 }, 3, 0.7);
  }
  // Where nobody can go, it is darker.
  const [x, z] = [map.width / 2, map.depth / 2];
  pen.fill('#24305888', `M${-span} ${-span}H${span}V${span}H${-span}ZM${-x} ${-z}V${z}H${x}V${-z}Z`);
}

export function groundMesh(town: Town, look: TownLook): Mesh {
  const span = Math.max(town.map.width, town.map.depth) + OUTSKIRTS_METRES * 2;
  const painting = new Painting(1024, (pen) =>
    pen.moved(0, 0, 200 / span, 200 / span, () => paintLand(pen, town, span, look)),
  );
  painting.anisotropy = 1;
  const mesh = new Mesh(new PlaneGeometry(span, span, 8, 8).rotateX(-Math.PI / 2), paintedMaterial(painting));
  mesh.receiveShadow = true;
  return mesh;
}
