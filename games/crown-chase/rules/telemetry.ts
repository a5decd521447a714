// Telemetry for the balance lab: where the crown is carried, and where it is stolen.
import { discOf, landmarkOf, type Telemetry } from '../../../src/engine/telemetry.ts';
import { startTick, TICKS_PER_SECOND } from '../../../src/engine/ticks.ts';
import { heldSecondsOf, scoreOf } from './score.ts';
import { stageOf } from './stage.ts';
import type { Config, State } from './state.ts';

const [EVERYONE, HOLDER, STEALS] = [0, 1, 2];
const SAMPLE_TICKS = TICKS_PER_SECOND / 4;

export const surveying: Telemetry<State, Config> = {
  lengthUnit: 'seconds',
  quickMatches: 60,
  layers: ['Where everyone goes', 'Where the crown is carried', 'Steals'],
  ground({ map }) {
    const { decks, stairs, walls, props, pedestal } = stageOf(map);
    return {
      width: map.width,
      depth: map.depth,
      key: 'C is the crown’s pedestal, and V a vanity.',
      landmarks: [
        ...[...decks, ...stairs].map((solid) => landmarkOf('area', solid)),
        ...walls.map((wall) => landmarkOf('wall', wall)),
        ...props.map((prop) => (prop.kind === 'vanity' ? discOf('goal', prop, 2, 'V') : landmarkOf('prop', prop))),
        discOf('goal', pedestal, 2, 'C'),
      ],
    };
  },
  watch(state, { tuning }, mark) {
    const start = startTick(tuning);
    let { takenAt } = state.crown;
    return {
      look() {
        const { crown, contestants, tick } = state;
        if (crown.takenAt !== takenAt && crown.victim !== undefined) mark(STEALS, contestants[crown.victim]!);
        takenAt = crown.takenAt;
        if (tick % SAMPLE_TICKS || tick <= start) return;
        for (const contestant of contestants) mark(EVERYONE, contestant);
        if (crown.holder !== undefined) mark(HOLDER, contestants[crown.holder]!);
      },
      findings: () => ({
        length: (state.tick - start) / TICKS_PER_SECOND,
        scores: state.tallies.map((tally) => (tuning.winBy === 'time' ? heldSecondsOf : scoreOf)(tally)),
        leadChanges: state.leadChanges,
      }),
    };
  },
};
