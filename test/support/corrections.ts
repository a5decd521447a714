// Measures how far snapshots move a predicted contestant, in a whole match of Crown Chase against three bots.
import { between, createRandom, pick } from '../../src/engine/random.ts';
import { configure } from '../../src/engine/settings.ts';
import { loadPlayable } from './games.ts';
import { simulate } from './simulated-network.ts';

/** A correction covers the last 300 ms or so, and this is how long an encounter can go on showing in one. */
const AFTERMATH_MILLISECONDS = 500;

/** Returns, in metres, the corrections made while no other player and no fresh trail had lately affected her. */
export async function undisturbedCorrections(network) {
  const playable = await loadPlayable('crown-chase');
  const config = configure(playable.game);
  const world = simulate({ ...playable, config }, network);
  const random = createRandom(network.seed ?? 1);
  const corrections = [];
  let disturbedAt = Number.NEGATIVE_INFINITY;
  let keys = { until: 0 };

  // She mashes the keys: a new direction or a stop several times a second, and a swipe or a jump now and then.
  const mash = () => {
    if (world.now() < keys.until) return { ...keys, swipe: false, jump: false };
    const [moveX, moveZ] = [0, 0].map(() => pick(random, [-1, 0, 1]));
    const [swipe, jump] = [0, 0].map(() => between(random, 0, 1) < 0.15);
    keys = { moveX, moveZ, swipe, jump, until: world.now() + between(random, 60, 700) };
    return keys;
  };
  const onCorrection = (metres) => world.now() - disturbedAt > AFTERMATH_MILLISECONDS && corrections.push(metres);
  const player = world.join(0, mash, { onCorrection });

  while (!world.table.match.outcome) {
    world.pass(16);
    const { rivals, trail, crown, tick } = world.table.match.view('spectator');
    const [truth, ...others] = rivals;
    const places = [truth, player.picture?.view.own ?? truth];
    const isNear = (metres) => (thing) => places.some(({ x, z }) => Math.hypot(thing.x - x, thing.z - z) < metres);
    const freshTrail = trail.filter(({ seat, laidAt }) => seat !== 0 && tick - laidAt < 30);
    const isInSteal =
      crown.victim !== undefined && tick - crown.takenAt < 3 && [crown.holder, crown.victim].includes(0);
    if (isInSteal || others.some(isNear(1.1)) || freshTrail.some(isNear(0.7))) disturbedAt = world.now();
  }
  return { corrections: corrections.sort((a, b) => a - b), bytesPerSecond: (player.bytes / world.now()) * 1000 };
}
