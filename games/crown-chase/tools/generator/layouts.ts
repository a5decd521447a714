// The kinds of stage that the generator knows. Each gives the holder a different way to keep ahead.
import { pick } from '../../../../src/engine/random.ts';
import type { FloorPlan } from './floor-plan.ts';

export interface Layout {
  /** The last word of its name. */
  nouns: readonly string[];
  lay(plan: FloorPlan): void;
}

/** Two rooms on each side, from the edge of the stage to `x`, which meet at `z`. */
function addWings(plan: FloorPlan, x: number, z: number): void {
  const [width, north, south] = [plan.width / 2 + x, plan.depth / 2 + z, plan.depth / 2 - z];
  plan.room({ x: x - width / 2, z: z - north / 2, width, depth: north });
  plan.room({ x: x - width / 2, z: z + south / 2, width, depth: south });
}

/** Walled rooms with several doors, where hunters can split up and close both ends. */
function suite(plan: FloorPlan): void {
  const [x, z] = [-plan.between(7, 8.5), plan.between(-2, 2)];
  addWings(plan, x, z);
  plan.wall({ x, z: z - 3.5 }, { x, z: z + 3.5 });
  plan.wall({ x, z }, { x: x - 2.5, z });
  plan.wall({ x: 0.25 - plan.width / 2, z }, { x: 2 - plan.width / 2, z });
  for (const end of [-1, 1]) plan.wall({ x, z: end * (plan.depth / 2 - 0.25) }, { x, z: end * (plan.depth / 2 - 2) });
  plan.pedestal(z);
}

/** A low runway down the middle, which takes a jump to cross. */
function runway(plan: FloorPlan): void {
  const [north, half, length] = [-plan.depth / 2, plan.between(5, 8), plan.between(4, 6)];
  addWings(plan, -half - 2, 0);
  plan.deck({ x: 0, z: north + 2.5, width: half * 2, depth: 5 }, 1);
  plan.deck({ x: 0, z: north + 5 + length / 2, width: 3, depth: length }, 1);
  plan.stairs({ x: -half, z: north + 1.5 }, 90, 1);
  plan.stairs({ x: 0, z: north + 5 + length }, 180, 1);
  plan.pedestal(plan.depth / 2 - 5);
}

/** A balcony along the back, with a long climb and a quick drop. */
function gallery(plan: FloorPlan): void {
  const [z, half] = [1.5 - plan.depth / 2, plan.between(4, 6.5)];
  addWings(plan, -plan.between(7, 9), plan.between(0, 3));
  plan.deck({ x: 0, z, width: half * 2, depth: 3 }, 3);
  plan.stairs({ x: -half, z }, 90, 3);
  plan.prop('pillar', { x: 1.5 - half, z: z + 1.15 });
  plan.pedestal(plan.between(1, 4));
}

/** An open floor inside a ring of pillars, where only trails stop a holder. */
function ballroom(plan: FloorPlan): void {
  const [x, z] = [-plan.between(7, 9), plan.between(5, 6.5)];
  addWings(plan, x, 0);
  plan.room({ x: 0, z: 0, width: -x * 2, depth: z * 2 });
  plan.pedestal(0);
  const kind = pick(plan.random, ['pillar', 'plant', 'mannequin'] as const);
  for (const end of [-1, 1]) for (const share of [1, 0.4]) plan.prop(kind, { x: x * share, z: z * end });
  plan.offer('fountain', { x: x - 1.5, z: 0 });
}

/** A raised terrace on each side, from which a holder can drop in any direction. */
function terraces(plan: FloorPlan): void {
  const [x, z, depth] = [-plan.between(9, 10), plan.between(-1.5, 1.5), plan.between(5, 7)];
  addWings(plan, x + 3, z);
  plan.deck({ x, z, width: 5, depth }, 1);
  plan.stairs({ x, z: z - depth / 2 }, 0, 1);
  plan.stairs({ x, z: z + depth / 2 }, 180, 1);
  plan.pedestal(-z);
}

/** Rows of short screens, which break every line of sight and every swipe. */
function screens(plan: FloorPlan): void {
  const [x, z] = [-plan.between(6.5, 7.5), plan.between(4.5, 6)];
  addWings(plan, x, 0);
  plan.pedestal(0);
  plan.wall({ x, z: -2 }, { x, z: 2 });
  for (const end of [-1, 1]) {
    plan.wall({ x: -2, z: end * (z + 1) }, { x: 2, z: end * (z + 1) });
    plan.wall({ x: x - 4, z: end * z }, { x: x - 0.5, z: end * z });
  }
}

export const LAYOUTS: readonly Layout[] = [
  { nouns: ['Suite', 'Rooms', 'Apartments'], lay: suite },
  { nouns: ['Runway', 'Parade', 'Revue'], lay: runway },
  { nouns: ['Gallery', 'Balcony', 'Mezzanine'], lay: gallery },
  { nouns: ['Ballroom', 'Cotillion', 'Pavilion'], lay: ballroom },
  { nouns: ['Terraces', 'Podiums', 'Promenade'], lay: terraces },
  { nouns: ['Screens', 'Labyrinth', 'Masquerade'], lay: screens },
];
