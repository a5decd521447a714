// Small positions in a bare town, with no zombie but those that a test places.
import { configure } from '../../../src/engine/settings.ts';
import { shelter } from '../rules/game.ts';
import { IDLE } from '../rules/input.ts';
import { mapSchema } from '../rules/map-check.ts';
import { addZombie } from '../rules/spawning.ts';
import { shelterAt, worldOf } from '../rules/world.ts';

/** The players' shelter is at 0, 0, and its gate at 7, 0. */
export const NEAR_FUEL = { x: 22, z: 0 };
export const FAR_FUEL = { x: 44, z: -14 };
export const [FOOD, AMMO, MEDICINE] = [20, 32, 44].map((x) => ({ x, z: 22 }));
export const LODGE = { x: -40, z: 0 };
export const LONER = { x: -20, z: 30 };
export const BUS_STOP = { x: 30, z: -30 };
export const HOUSE = { x: 0, z: 30, width: 6, depth: 4 };
const EAST = Math.PI / 2;

const NOBODY_ELSE = { 'group.scavengers': 0, 'group.defenders': 0, 'group.leaders': 0, 'group.doctors': 0 };
const QUIET = { 'horde.start': 0, 'classicWaves.firstSeconds': 7200, 'escapeWaves.firstSeconds': 7200 };

/** Nobody is hurt by hunger or a failing shield, unless a test asks for it. */
const STILL = { 'shield.drainPerSecond': 0, 'food.hungerPerSecond': 0 };

const townWith = (residents, loners) =>
  mapSchema.parse({
    format: 1,
    game: 'shelter',
    name: 'Bare town',
    width: 120,
    depth: 90,
    shelters: [
      { name: 'Home', x: 0, z: 0, gate: 'east' },
      { name: 'Lodge', ...LODGE, gate: 'east', residents },
    ],
    shops: [
      { supply: 'fuel', ...NEAR_FUEL, loads: 9 },
      { supply: 'fuel', ...FAR_FUEL, loads: 9 },
      { supply: 'food', ...FOOD, loads: 9 },
      { supply: 'ammo', ...AMMO, loads: 9 },
      { supply: 'medicine', ...MEDICINE, loads: 9 },
    ],
    busStop: BUS_STOP,
    graves: [{ x: -50, z: -38 }],
    loners,
    houses: [HOUSE],
  });

const [EMPTY, PEOPLED] = [townWith([], []), townWith(['scavenger', 'leader'], [{ ...LONER, trade: 'doctor' }])];

/** `trades` are the companions, in the order scavengers, defenders, leader, doctors. */
export function position(mode, trades = [], { tuning = {}, players = 1, seed = 1, hasStrangers = false } = {}) {
  const group = { ...NOBODY_ELSE };
  for (const trade of trades) group[`group.${trade}s`]++;
  const choices = { mode, players, tuning: { ...group, ...QUIET, ...STILL, ...tuning } };
  const config = { ...configure(shelter, choices), map: hasStrangers ? PEOPLED : EMPTY };
  const state = shelter.setup(config, seed);
  const world = worldOf(state, config);
  const happened = new Map();

  function tick(inputs) {
    const all = state.players.map((_, seat) => ({ ...IDLE, aim: EAST, ...inputs[seat] }));
    shelter.step(state, all, config);
    for (const happening of state.happenings) happened.set(happening.id, happening);
  }

  return {
    state,
    config,
    world,
    tuning: config.tuning,
    home: state.shelters[0],
    me: state.people[0],
    friends: state.people.slice(players),
    view: (viewer = 0) => shelter.view(state, viewer, config),
    outcome: () => shelter.outcome(state, config),
    happenings: (kind) => [...happened.values()].filter((happening) => happening.kind === kind),
    put: (agent, spot) => Object.assign(agent, spot, { side: shelterAt(world.town, spot) }),
    /** It has already risen. */
    zombie: (spot, more = {}) => Object.assign(addZombie(world, spot), { thinksAt: 0 }, more),
    /** It never thinks or walks. */
    dummy: (spot, more = {}) => Object.assign(addZombie(world, spot), { thinksAt: Infinity }, more),
    /** `inputs` are by seat, and everyone aims east. */
    play(seconds, inputs = []) {
      for (let left = Math.round(seconds * 30); left > 0; left--) tick(inputs);
    },
    press: (input) => tick([input]),
    /** Gives the seconds that it took, and fails if that is more than `most`. */
    until(isDone, most = 60, inputs = []) {
      const start = state.tick;
      while (!isDone()) {
        if (state.tick - start >= most * 30) throw new Error(`After ${most} s, still not ${isDone}`);
        tick(inputs);
      }
      return (state.tick - start) / 30;
    },
  };
}

export const stepsOf = ({ plan }) => plan?.steps.map(({ action }) => action);
export const doing = ({ plan, step }) => plan?.steps[step].action;
