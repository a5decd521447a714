// Small positions on a flat field with one of everything, each well away from the open middle.
import { startPast } from '../../../src/engine/rewind.ts';
import { configure } from '../../../src/engine/settings.ts';
import { mapSchema } from '../rules/field.ts';
import { snowWars } from '../rules/game.ts';
import { IDLE } from '../rules/input.ts';

export const WATER = { x: -40, z: -30 };
export const ARCHWAY = { x: 40, z: -30 };
export const PRESENT = { x: 0, z: -30 };
export const BLOCK = { x: 20, z: -30 };
export const BASE = { x: -50, z: -10 };
export const [ICE_Z, STONE_Z] = [20, 32];
export const EAST = Math.PI / 2;

const map = mapSchema.parse({
  format: 1,
  game: 'snow-wars',
  name: 'Practice field',
  width: 120,
  depth: 80,
  bases: [BASE, { x: 50, z: -10 }],
  patches: [
    { kind: 'water', ...WATER, radius: 5 },
    { kind: 'ice', x: -58, z: ICE_Z, radius: 3, to: { x: 58, z: ICE_Z } },
    { kind: 'stone', x: -58, z: STONE_Z, radius: 3, to: { x: 58, z: STONE_Z } },
  ],
  props: [
    { kind: 'archway', ...ARCHWAY, turn: 90 },
    { kind: 'iceBlock', ...BLOCK },
    { kind: 'bridge', x: WATER.x + 3, z: WATER.z },
  ],
  presents: [PRESENT],
});

export const buffs = (...kinds) => kinds.map((kind) => ({ kind, givenAt: 0, until: 100_000 }));

/** One snowman for each entry of `places`, with the countdown over. In teams, even seats face odd ones. */
export function position(places, { mode = 'team-deathmatch', tuning = {}, seed = 1 } = {}) {
  const choices = { mode, players: places.length, tuning: { countdownSeconds: 0, ...tuning } };
  const config = { ...configure(snowWars, choices), map };
  const state = snowWars.setup(config, seed);
  for (const [seat, place] of places.entries()) Object.assign(state.snowmen[seat], { y: 0, ...place });
  state.past = startPast(state.snowmen, 60);
  return {
    state,
    config,
    men: state.snowmen,
    scores: () => state.tallies.map(({ score }) => score),
    view: (viewer) => snowWars.view(state, viewer, config),
    outcome: () => snowWars.outcome(state, config),
    /** `inputs` are by seat, and everyone faces east. Presses count on the first tick only, unless they are `held`. */
    play(seconds, inputs = {}, { held = false } = {}) {
      for (let tick = 0; tick < Math.max(1, Math.round(seconds * 60)); tick++) {
        const released = tick && !held && { jump: false, throw: false, throwSuper: false };
        const all = places.map((_, seat) => ({ ...IDLE, yaw: EAST, ...inputs[seat], ...released }));
        snowWars.step(state, all, config);
      }
    },
  };
}

/** Seat 0 faces seat 1 across four metres of snow. */
export const duel = (thrower = {}, target = {}, options = {}) =>
  position(
    [
      { x: 0, z: 0, ...thrower },
      { x: 4, z: 0, ...target },
    ],
    options,
  );
