// Telemetry for the balance lab: where snowmen go, where they die, and who leads.
import {
  discOf,
  followLead,
  type Landmark,
  type Lead,
  landmarkOf,
  type Telemetry,
} from '../../../src/engine/telemetry.ts';
import { startTick, TICKS_PER_SECOND } from '../../../src/engine/ticks.ts';
import { flatDistance, yawTowards } from '../../../src/engine/vector.ts';
import { fieldOf } from './field.ts';
import type { Patch } from './map-file.ts';
import type { Config, State } from './state.ts';
import { hasTeams, sideScores, TEAM_NAMES } from './teams.ts';

const [EVERYONE, FALLS] = [0, 1];
const SAMPLE_TICKS = TICKS_PER_SECOND / 2;

function outlineOf(patch: Patch): Landmark {
  const { to = patch, radius } = patch;
  const middle = { x: (patch.x + to.x) / 2, z: (patch.z + to.z) / 2 };
  const depth = flatDistance(patch, to) + 2 * radius;
  return {
    ...discOf(patch.kind === 'water' ? 'water' : 'area', middle, 2 * radius),
    depth,
    yaw: yawTowards(patch, to),
  };
}

export const surveying: Telemetry<State, Config> = {
  lengthUnit: 'seconds',
  quickMatches: 50,
  layers: ['Where snowmen go', 'Knock-outs'],
  ground(config) {
    const { world, patches, presents, bases } = fieldOf(config.map);
    const homes = hasTeams(config) ? bases : [];
    return {
      width: world.width,
      depth: world.depth,
      key: homes.length ? 'B and T are the teams’ bases, and P a present.' : 'P is a present.',
      landmarks: [
        ...patches.map(outlineOf),
        ...world.solids.map((solid) => landmarkOf('prop', solid)),
        ...presents.map((present) => discOf('goal', present, 2.6, 'P')),
        ...homes.map((base, team) => discOf('goal', base, 4, TEAM_NAMES[team]![0])),
      ],
    };
  },
  watch(state, config, mark) {
    const start = startTick(config.tuning);
    const lead: Lead = { side: undefined, changes: 0 };
    let counted = 0;
    return {
      look() {
        const { snowmen, deaths, deathCount, tick } = state;
        if (deathCount > counted) {
          for (const { id, victim } of deaths) if (id >= counted) mark(FALLS, snowmen[victim]!);
          counted = deathCount;
          followLead(lead, sideScores(state.tallies, config));
        }
        if (tick % SAMPLE_TICKS || tick <= start) return;
        for (const snowman of snowmen) if (snowman.diedAt === undefined) mark(EVERYONE, snowman);
      },
      findings: () => ({
        length: (state.tick - start) / TICKS_PER_SECOND,
        scores: sideScores(state.tallies, config),
        leadChanges: config.players > 1 ? lead.changes : undefined,
      }),
    };
  },
};
