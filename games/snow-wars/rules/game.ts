// The `Game` definition of Snow Wars.

import type { RealTimeGame } from '../../../src/engine/game.ts';
import { TICKS_PER_SECOND } from '../../../src/engine/ticks.ts';
import { mapSchema, PLAYERS } from './field.ts';
import { groups } from './groups.ts';
import { IDLE, type Input, inputShape } from './input.ts';
import { mapFaults } from './map-faults.ts';
import auroraPeak from './maps/aurora-peak.json' with { type: 'json' };
import frozenGate from './maps/frozen-gate.json' with { type: 'json' };
import iceboundHarbour from './maps/icebound-harbour.json' with { type: 'json' };
import lanternMarket from './maps/lantern-market.json' with { type: 'json' };
import pineHollow from './maps/pine-hollow.json' with { type: 'json' };
import thawIslands from './maps/thaw-islands.json' with { type: 'json' };
import { outcome } from './outcome.ts';
import { predict } from './predict.ts';
import { replaying } from './replaying.ts';
import { migrate, setup } from './spawning.ts';
import type { Config, State } from './state.ts';
import { step } from './step.ts';
import { sides } from './teams.ts';
import { surveying } from './telemetry.ts';
import { tuningTable } from './tuning.ts';
import { type View, view, viewShape } from './view.ts';

const NAMES = `Flurry, Sir Slush, Mittens, Brrnard, Coal, Drift, Sleet, Parsnip, Icicle, Nippy, Blizz, Toboggan, Hailey,
  Chilly, Glacia, Snowdrop, Rime, Thaw, Muffler, Polar, Shiver, Tundra, Crunch, Powder, Floe, Sprig, Yeti, Cocoa,
  Buttons, Squall, Sorbet, Avalanche`.split(/,\s+/);

export const snowWars: RealTimeGame<State, Input, View, Config> = {
  id: 'snow-wars',
  rulesVersion: 2,
  clock: { ticksPerSecond: TICKS_PER_SECOND },
  players: PLAYERS,
  modes: [
    {
      id: 'team-deathmatch',
      name: 'Team deathmatch',
      maps: ['frozen-gate', 'icebound-harbour', 'lantern-market'],
      defaultPlayers: 8,
    },
    {
      id: 'free-for-all',
      name: 'Free-for-all',
      maps: ['pine-hollow', 'aurora-peak', 'thaw-islands'],
      defaultPlayers: 8,
    },
  ],
  maps: {
    'frozen-gate': frozenGate,
    'icebound-harbour': iceboundHarbour,
    'lantern-market': lanternMarket,
    'pine-hollow': pineHollow,
    'aurora-peak': auroraPeak,
    'thaw-islands': thawIslands,
  },
  mapSchema,
  mapFaults,
  tuning: tuningTable,
  groups,
  inputShape,
  viewShape,
  idle: IDLE,
  botName: (seat) => NAMES[seat]!,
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
