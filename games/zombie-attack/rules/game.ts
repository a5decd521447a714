// The `Game` definition of Zombie Attack!
import type { TurnGame } from '../../../src/engine/game.ts';
import { setup } from './day.ts';
import { groups } from './groups.ts';
import { migrate } from './migrate.ts';
import { type Move, moveSchema, play, waitingOn } from './moves.ts';
import { outcome } from './outcome.ts';
import { replaying } from './replaying.ts';
import type { State } from './state.ts';
import { surveying } from './telemetry.ts';
import { timer } from './timer.ts';
import { type Config, TOWNS, townSchema } from './town.ts';
import { tuningTable } from './tuning.ts';
import { hasSecrets, offers, type View, view } from './view.ts';

const BOT_NAMES = ['Sarge', 'Doc', 'Granny', 'Sparks', 'Deacon', 'Scout', 'Mayor', 'Lucky'];

export const zombieAttack: TurnGame<State, Move, View, Config> = {
  id: 'zombie-attack',
  rulesVersion: 2,
  clock: 'turns',
  players: { min: 1, max: 8 },
  modes: [{ id: 'last-stand', name: 'Last stand', maps: Object.keys(TOWNS), defaultPlayers: 4 }],
  maps: TOWNS,
  mapSchema: townSchema,
  tuning: tuningTable,
  groups,
  moveSchema,
  botName: (seat) => BOT_NAMES[seat]!,
  sides: ({ players }) => Array.from({ length: players }, (_, seat) => ({ name: `Seat ${seat + 1}`, seats: [seat] })),
  setup,
  migrate,
  waitingOn,
  offers,
  play,
  timer,
  view,
  hasSecrets,
  outcome,
  replaying,
  surveying,
};
