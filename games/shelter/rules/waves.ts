// Zombies rise from the graves in growing waves.
import { between, pick } from '../../../src/engine/random.ts';
import { flatDistance, type Spot } from '../../../src/engine/vector.ts';
import { busTick } from './bus.ts';
import { ticksIn } from './clock.ts';
import { record } from './events.ts';
import { addZombie } from './spawning.ts';
import type { Zombie } from './state.ts';
import { BODY_RADIUS } from './town.ts';
import type { Tuning } from './tuning.ts';
import { isInTown, type World } from './world.ts';

/** None rises this near a living person, if another grave will do. */
const FAIR_METRES = 14;

const ROUSED_GRAVES = 3;

const wavesOf = (tuning: Tuning, isEscape: boolean): Tuning['classicWaves'] =>
  isEscape ? tuning.escapeWaves : tuning.classicWaves;

/** The tick on which the next wave rises, after `risen` of them. */
function nextWaveAt(risen: number, tuning: Tuning, isEscape: boolean): number {
  const { firstSeconds, everySeconds } = wavesOf(tuning, isEscape);
  return ticksIn(firstSeconds + risen * everySeconds);
}

/** Raises `count` for one player, and more for more, as far as the horde has room. */
function raise(world: World, count: number, graves: readonly Spot[]): Zombie[] {
  const { state, tuning, town } = world;
  const due = Math.round(count * (1 + (state.players.length - 1) * tuning.horde.perPlayerFactor));
  const living = state.people.filter(isInTown);
  const fair = graves.filter((grave) => living.every((person) => flatDistance(person, grave) >= FAIR_METRES));
  return Array.from({ length: Math.min(due, tuning.horde.max - state.zombies.length) }, () => {
    const grave = pick(state.random, fair.length ? fair : graves);
    const spot = { x: grave.x + between(state.random, -2, 2), z: grave.z + between(state.random, -2, 2) };
    const isRoomy = town.clearance.at(spot.x, spot.z) >= BODY_RADIUS && town.clearance.isClear(grave, spot);
    return addZombie(world, isRoomy ? spot : grave);
  });
}

export function raiseWave(world: World): void {
  const { state, tuning, town, isEscape } = world;
  if (state.tick < nextWaveAt(state.waves, tuning, isEscape)) return;
  const { size, growth } = wavesOf(tuning, isEscape);
  if (!raise(world, size + growth * state.waves++, town.map.graves).length) return;
  record(state, 'wave', town.sites[state.home]!, { which: state.waves, isNews: true });
}

/** The bus's horn spawns zombies at the graves nearest to its stop, and they reach full speed quickly. */
export function soundHorn(world: World): void {
  const { state, tuning, town } = world;
  if (state.tick !== Math.max(1, busTick(tuning))) return;
  const { graves, busStop } = town.map;
  const nearby = graves.toSorted((a, b) => flatDistance(a, busStop) - flatDistance(b, busStop)).slice(0, ROUSED_GRAVES);
  for (const zombie of raise(world, tuning.bus.roused, nearby)) zombie.rampSeconds = tuning.bus.rousedRampSeconds;
}
