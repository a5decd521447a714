// Small positions on a nearly bare stage.
import { startPast } from '../../../src/engine/rewind.ts';
import { configure } from '../../../src/engine/settings.ts';
import { crownChase } from '../rules/game.ts';
import { IDLE } from '../rules/input.ts';
import { mapSchema } from '../rules/map-check.ts';
import { stageOf } from '../rules/stage.ts';

export const MIRROR = { x: 20, z: 15 };
export const TRUNK = { x: 30, z: -14 };
/** Its stairs are to the west. */
export const BALCONY = { x: -24, z: 16 };

const map = mapSchema.parse({
  format: 1,
  game: 'crown-chase',
  name: 'Rehearsal room',
  width: 80,
  depth: 40,
  startRadius: 4,
  props: [
    { kind: 'pedestal', x: 0, z: -10 },
    { kind: 'vanity', x: -10, z: -19.55 },
    { kind: 'vanity', x: 10, z: -19.55 },
    { kind: 'mirror', ...MIRROR },
    { kind: 'trunk', ...TRUNK },
  ],
  rooms: [
    { name: 'the Corner', x: 36, z: 16, width: 8, depth: 8 },
    { name: 'the Balcony', ...BALCONY, y: 3, width: 6, depth: 4 },
  ],
  decks: [{ ...BALCONY, width: 6, depth: 4, height: 3 }],
  stairs: [{ x: BALCONY.x - 6, z: BALCONY.z, width: 3, depth: 6, height: 3, turn: 90 }],
});

export const MAT = stageOf(map).vanities[0].mat;
export const EAST = Math.PI / 2;

/** One contestant for each entry of `places`, with the countdown over. A holder is past her safe time. */
export function position(places, { holder = undefined, tuning = {}, seed = 1 } = {}) {
  const choices = {
    players: Math.max(2, places.length),
    tuning: { countdownSeconds: 0, duelSpeedFactor: 1, openTasks: 0, ...tuning },
  };
  const config = { ...configure(crownChase, choices), map };
  const state = crownChase.setup(config, seed);
  for (const [seat, place] of places.entries()) Object.assign(state.contestants[seat], place);
  state.past = startPast(state.contestants, 60);
  state.trailEnds = state.contestants.map(({ x, y, z }) => ({ x, y, z }));
  if (holder !== undefined) state.crown = { holder, victim: undefined, takenAt: -1000 };
  return {
    state,
    config,
    tuning: config.tuning,
    cast: state.contestants,
    view: (viewer) => crownChase.view(state, viewer, config),
    outcome: () => crownChase.outcome(state, config),
    /** `inputs` are by seat. A swipe or a jump is pressed on the first tick only. */
    play(seconds, inputs = {}) {
      for (let tick = 0; tick < Math.max(1, Math.round(seconds * 60)); tick++) {
        const all = state.contestants.map(({ seat }) => ({
          ...IDLE,
          ...inputs[seat],
          ...(tick && { swipe: false, jump: false }),
        }));
        crownChase.step(state, all, config);
      }
    },
  };
}
