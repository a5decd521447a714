// A crowd steered by Yuka: each agent seeks a place and keeps apart. It has no walls, paths or plans.
import type { Spot } from '../../dist/engine/vector.js';
import { requireFrom } from '../peers.ts';

export interface Walker extends Spot {
  goal: Spot;
  speed: number;
}

export interface Ground {
  width: number;
  depth: number;
}

/** Gives what plays one tick. Yuka's index looks at every cell for every agent, so the size of a cell matters. */
export function yukaCrowd(walkers: Walker[], { width, depth }: Ground, gap: number, cellMetres: number): () => void {
  const yuka = requireFrom('yuka')('yuka');
  const manager = new yuka.EntityManager();
  const [across, down] = [Math.ceil(width / cellMetres), Math.ceil(depth / cellMetres)];
  manager.spatialIndex = new yuka.CellSpacePartitioning(width, 2, depth, across, 1, down);
  for (const { x, z, goal, speed } of walkers) {
    const vehicle = Object.assign(new yuka.Vehicle(), {
      maxSpeed: speed,
      updateNeighborhood: true,
      neighborhoodRadius: gap,
    });
    vehicle.position.set(x, 0, z);
    vehicle.steering.add(new yuka.SeparationBehavior()).add(new yuka.SeekBehavior(new yuka.Vector3(goal.x, 0, goal.z)));
    manager.add(vehicle);
  }
  return () => manager.update(1 / 30);
}
