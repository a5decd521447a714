// Telemetry for the balance lab. The game has no level to draw heat maps on, so losses are counted by night.
import { followLead, type Lead, type Telemetry } from '../../../src/engine/telemetry.ts';
import { strengthOf } from './outcome.ts';
import { isOut, type State } from './state.ts';
import type { Config } from './town.ts';

const [BITTEN, OVERRUN, WEAPONS] = [0, 1, 2];

export const surveying: Telemetry<State, Config> = {
  lengthUnit: 'nights',
  scoreUnit: 'strength',
  quickMatches: 100,
  layers: ['People bitten', 'Lines overrun', 'Weapons worn out'],
  ground: ({ tuning }) => ({ name: 'Night', rounds: tuning.nights }),
  watch(state, { players }, mark) {
    const lead: Lead = { side: undefined, changes: 0 };
    let nights = 0;
    return {
      look() {
        const fought = state.camps.filter(({ lastNight }) => lastNight && lastNight.number > nights);
        for (const camp of fought) {
          const { number, bitten, spent } = camp.lastNight!;
          const night = { x: number, z: 0 };
          mark(BITTEN, night, bitten.length);
          mark(OVERRUN, night, Number(isOut(camp)));
          mark(WEAPONS, night, spent.length);
          nights = number;
        }
        if (fought.length) followLead(lead, state.camps.map(strengthOf));
      },
      findings: () => ({
        length: nights,
        ...(players > 1 && { scores: state.camps.map(strengthOf), leadChanges: lead.changes }),
      }),
    };
  },
};
