// The `Game` definition of Zombie Attack!
import type { TurnGame } from '../../../src/engine/game.ts';
import { setup } from './day.ts';
import { type Move, moveSchema, play, timer, waitingOn } from './moves.ts';
import { options } from './options.ts';
import { outcome } from './outcome.ts';
import { replaying } from './replaying.ts';
import type { State } from './state.ts';
import { surveying } from './telemetry.ts';
import type { Config } from './town.ts';
import { hasSecrets, offers, type View, view } from './view.ts';

const BOT_NAMES = ['Sarge', 'Doc', 'Granny', 'Sparks', 'Deacon', 'Scout', 'Mayor', 'Lucky'];

export const zombieAttack: TurnGame<State, Move, View, Config> = {
  ...options,
  rulesVersion: 1,
  moveSchema,
  botName: (seat) => BOT_NAMES[seat]!,
  setup,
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
