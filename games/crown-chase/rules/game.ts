// The `Game` definition of Crown Chase.
import type { RealTimeGame } from '../../../src/engine/game.ts';
import { TICKS_PER_SECOND } from '../../../src/engine/ticks.ts';
import { IDLE, type Input, inputShape } from './input.ts';
import { mapSchema } from './map-check.ts';
import backstage from './maps/backstage.json' with { type: 'json' };
import mainStage from './maps/main-stage.json' with { type: 'json' };
import rooftop from './maps/rooftop.json' with { type: 'json' };
import { outcome } from './outcome.ts';
import { predict } from './predict.ts';
import { mapFaults } from './reach.ts';
import { replaying } from './replaying.ts';
import { PLAYERS } from './stage.ts';
import { type Config, type State, setup } from './state.ts';
import { step } from './step.ts';
import { surveying } from './telemetry.ts';
import { tuningTable } from './tuning.ts';
import { type View, view, viewShape } from './view.ts';

/** The contestants' names, by seat. */
export const NAMES = ['Dolly', 'Vesper', 'Coco', 'Pepper', 'Bluebell', 'Ruby', 'Opal', 'Wisteria'] as const;

export const crownChase: RealTimeGame<State, Input, View, Config> = {
  id: 'crown-chase',
  rulesVersion: 1,
  clock: { ticksPerSecond: TICKS_PER_SECOND },
  hasSharedCamera: true,
  players: PLAYERS,
  modes: [{ id: 'classic', name: 'Classic', maps: ['backstage', 'main-stage', 'rooftop'], defaultPlayers: 4 }],
  maps: { backstage, 'main-stage': mainStage, rooftop },
  mapSchema,
  mapFaults,
  tuning: tuningTable,
  inputShape,
  viewShape,
  idle: IDLE,
  botName: (seat) => NAMES[seat]!,
  sides: ({ players }) => Array.from({ length: players }, (_, seat) => ({ name: `Seat ${seat + 1}`, seats: [seat] })),
  setup,
  step,
  view,
  predict,
  outcome,
  replaying,
  surveying,
};
