// The `Game` definition of Shelter.
import type { RealTimeGame } from '../../../src/engine/game.ts';
import { TICKS_PER_SECOND } from './clock.ts';
import { groups } from './groups.ts';
import { IDLE, type Input, inputShape } from './input.ts';
import { mapFaults, mapSchema } from './map-check.ts';
import depot from './maps/depot.json' with { type: 'json' };
import harbour from './maps/harbour.json' with { type: 'json' };
import outpost from './maps/outpost.json' with { type: 'json' };
import pass from './maps/pass.json' with { type: 'json' };
import town from './maps/town.json' with { type: 'json' };
import { outcome, sides } from './outcome.ts';
import { predict } from './predict.ts';
import { replaying } from './replaying.ts';
import { migrate, setup } from './setup.ts';
import type { Config, State } from './state.ts';
import { step } from './step.ts';
import { surveying } from './telemetry.ts';
import { tuningTable } from './tuning.ts';
import { type View, view } from './view.ts';
import { viewShape } from './view-shape.ts';

export const shelter: RealTimeGame<State, Input, View, Config> = {
  id: 'shelter',
  rulesVersion: 2,
  clock: { ticksPerSecond: TICKS_PER_SECOND },
  hasSharedCamera: true,
  players: { min: 1, max: 4 },
  modes: [
    { id: 'classic', name: 'Classic', maps: ['outpost', 'town'], defaultPlayers: 1 },
    { id: 'escape', name: 'Escape', maps: ['town', 'harbour', 'pass', 'depot'], defaultPlayers: 1 },
  ],
  maps: { outpost, town, harbour, pass, depot },
  mapSchema,
  mapFaults,
  tuning: tuningTable,
  groups,
  inputShape,
  viewShape,
  idle: IDLE,
  botName: (seat) => ['Scarlet', 'Rusty', 'Ruby', 'Brick'][seat]!,
  sides,
  setup,
  migrate,
  step,
  view,
  predict,
  outcome,
  replaying,
  surveying,
};
