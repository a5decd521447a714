// The `Game` definition of King of the Apocalypse.
import type { TurnGame } from '../../../src/engine/game.ts';
import { mapFaults } from './map-faults.ts';
import { type Move, moveSchema, play } from './moves.ts';
import { options } from './options.ts';
import { outcome } from './outcome.ts';
import type { Config } from './position.ts';
import { replaying } from './replaying.ts';
import { type State, setup } from './state.ts';
import { surveying } from './telemetry.ts';
import { offers, type View, view } from './view.ts';

export const kingOfTheApocalypse: TurnGame<State, Move, View, Config> = {
  ...options,
  rulesVersion: 1,
  mapFaults,
  moveSchema,
  botName: (seat) => ['Nerissa', 'Aurelio'][seat]!,
  setup,
  waitingOn: ({ position }) => [position.side],
  offers,
  play,
  timer: ({ position: { turn } }, { tuning: { turnSeconds: seconds } }) =>
    seconds ? { turn, seconds, move: { kind: 'end' } } : undefined,
  view,
  hasSecrets: ({ position }) => position.units.some(({ isRevealed }) => !isRevealed),
  outcome,
  replaying,
  surveying,
};
