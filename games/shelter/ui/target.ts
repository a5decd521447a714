// Picks a target for a player who is not aiming by hand.
import { flatDistance, type Spot } from '../../../src/engine/vector.ts';
import type { Config } from '../rules/state.ts';
import { townOf } from '../rules/town.ts';
import type { View, ZombieView } from '../rules/view.ts';

/** One that holds someone counts as this much nearer. */
const HOLDER_FACTOR = 0.2;
const STEP_METRES = 0.5;

function isInSight(from: Spot, to: Spot, config: Config): boolean {
  const steps = Math.ceil(flatDistance(from, to) / STEP_METRES);
  return townOf(config).buildings.every((box) => {
    for (let step = 1; step < steps; step++) {
      const [x, z] = [from.x + ((to.x - from.x) * step) / steps, from.z + ((to.z - from.z) * step) / steps];
      if (Math.abs(x - box.x) < box.width / 2 && Math.abs(z - box.z) < box.depth / 2) return false;
    }
    return true;
  });
}

/** The nearest zombie that a round can reach, unless another has hold of someone. */
export function targetOf({ own, zombies }: View, config: Config): ZombieView | undefined {
  if (own?.body !== 'person') return undefined;
  const rank = (zombie: ZombieView): number =>
    flatDistance(own, zombie) * (zombie.held === undefined ? 1 : HOLDER_FACTOR);
  return zombies
    .filter((zombie) => flatDistance(own, zombie) <= config.tuning.gun.rangeMetres)
    .sort((one, other) => rank(one) - rank(other))
    .find((zombie) => isInSight(own, zombie, config));
}
