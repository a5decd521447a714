// Telemetry for the balance lab: where people and zombies go, and where people die. A co-operative game has no leader.
import { discOf, landmarkOf, type Telemetry } from '../../../src/engine/telemetry.ts';
import { TICKS_PER_SECOND } from './clock.ts';
import type { Config, State } from './state.ts';
import { SHELTER_RADIUS, townOf } from './town.ts';

const [PEOPLE, ZOMBIES, DEATHS] = [0, 1, 2];

export const surveying: Telemetry<State, Config> = {
  lengthUnit: 'seconds',
  quickMatches: 60,
  layers: ['Where people go', 'Where zombies go', 'Deaths'],
  ground(config) {
    const { width, depth, shops, busStop } = config.map;
    const { sites, buildings } = townOf(config);
    const size = Math.max(width, depth) / 22;
    return {
      width,
      depth,
      key: 'Rings are shelters, S is a shop, and B the bus stop.',
      landmarks: [
        ...config.map.waters.map((water) => landmarkOf('water', water)),
        ...sites.map((site) => discOf('area', site, 2 * SHELTER_RADIUS)),
        ...buildings.map((building) => landmarkOf('wall', building)),
        ...shops.map(({ x, z }) => discOf('goal', { x, z: z - 5.5 }, size, 'S')),
        discOf('goal', busStop, size, 'B'),
      ],
    };
  },
  watch(state, { mode }, mark) {
    let [deaths, lastId] = [0, -1];
    return {
      look() {
        if (state.totals.deaths > deaths) {
          for (const each of state.happenings) if (each.kind === 'death' && each.id > lastId) mark(DEATHS, each);
          [deaths, lastId] = [state.totals.deaths, state.nextId - 1];
        }
        if (state.tick % TICKS_PER_SECOND) return;
        for (const person of state.people) if (person.fate === 'alive') mark(PEOPLE, person);
        for (const zombie of state.zombies) mark(ZOMBIES, zombie);
      },
      findings() {
        const length = (state.overAt ?? state.tick) / TICKS_PER_SECOND;
        const escaped = state.people.filter(({ fate }) => fate === 'escaped').length;
        return { length, scores: [mode === 'escape' ? escaped : length] };
      },
    };
  },
};
