// Zombies rise from the graves in growing waves.
import { between, pick } from '../../../sim/random.ts';
import { flatDistance } from '../../../sim/vector.ts';
import { addZombie } from './births.ts';
import { ticksIn } from './clock.ts';
import { record } from './happenings.ts';
import { BODY_RADIUS } from './town.ts';
import type { Tuning } from './tuning.ts';
import { isAbout, type World } from './world.ts';

/** None rises this near a living person, if another grave will do. */
const FAIR_METRES = 14;

const wavesOf = (tuning: Tuning, isEscape: boolean): Tuning['classicWaves'] =>
  isEscape ? tuning.escapeWaves : tuning.classicWaves;

/** The tick on which the next wave rises, after `risen` of them. */
export function nextWaveAt(risen: number, tuning: Tuning, isEscape: boolean): number {
  const { firstSeconds, everySeconds } = wavesOf(tuning, isEscape);
  return ticksIn(firstSeconds + risen * everySeconds);
}

export function raiseWave(world: World): void {
  const { state, tuning, town, isEscape } = world;
  if (state.tick < nextWaveAt(state.waves, tuning, isEscape)) return;
  const { size, growth } = wavesOf(tuning, isEscape);
  const due = Math.round(
    (size + growth * state.waves++) * (1 + (state.players.length - 1) * tuning.horde.perPlayerFactor),
  );
  const count = Math.min(due, tuning.horde.max - state.zombies.length);
  if (count <= 0) return;
  const living = state.people.filter(isAbout);
  const fair = town.map.graves.filter((grave) => living.every((person) => flatDistance(person, grave) >= FAIR_METRES));
  for (let left = count; left > 0; left--) {
    const grave = pick(state.random, fair.length ? fair : town.map.graves);
    const spot = { x: grave.x + between(state.random, -2, 2), z: grave.z + between(state.random, -2, 2) };
    const isRoomy = town.clearance.at(spot.x, spot.z) >= BODY_RADIUS && town.clearance.isClear(grave, spot);
    addZombie(world, isRoomy ? spot : grave);
  }
  record(state, 'wave', town.sites[state.home]!, { which: state.waves, isNews: true });
}
