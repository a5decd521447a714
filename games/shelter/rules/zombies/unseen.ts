// Most of a horde is far from every player, and from any prey. Such a zombie walks at once as far as it would have by its
// next thought, and needs no work until then.
import type { Spot } from '../../../../src/engine/vector.ts';
import { BEAT_TICKS, TICKS_PER_SECOND } from '../clock.ts';
import { NOBODY, type State, type Zombie } from '../state.ts';
import { NEAR_METRES } from '../view.ts';
import { metresToNearest, type World } from '../world.ts';
import { metresToPeople } from './perception.ts';

/**
 * Whether no player can come to see it before its next thought. If so, that is put off for as long as it stays unseen,
 * has nobody to smell, and has not walked the `metres` to its next turn.
 */
export function goUnseen(zombie: Zombie, metres: number, viewpoints: readonly Spot[], world: World): boolean {
  const { state, tuning } = world;
  const closing = zombie.pace + Math.max(tuning.people.metresPerSecond, tuning.zombie.mostTopMetresPerSecond);
  const unseen = (metresToNearest(viewpoints, zombie.x, zombie.z) - NEAR_METRES) / closing;
  if (state.tick + unseen * TICKS_PER_SECOND < zombie.thinksAt) return false;
  if (zombie.pace === 0 || zombie.prey !== NOBODY) return true;
  const alone =
    (metresToPeople(zombie, state) - tuning.zombie.smellMetres) / (zombie.pace + tuning.people.metresPerSecond);
  const beats = Math.floor((Math.min(unseen, alone, metres / zombie.pace) * TICKS_PER_SECOND) / BEAT_TICKS);
  zombie.thinksAt = Math.max(zombie.thinksAt, state.tick + beats * BEAT_TICKS);
  return true;
}

export function wakeUnseen({ zombies, tick }: State): void {
  for (const zombie of zombies) if (zombie.isAhead) Object.assign(zombie, { isAhead: false, thinksAt: tick });
}
