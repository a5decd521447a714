// The `Game` definition of King of the Apocalypse.
import type { TurnGame } from '../../../src/engine/game.ts';
import { SIDE_NAMES } from './board.ts';
import { groups } from './groups.ts';
import { mapFaults } from './map-faults.ts';
import { mapSchema } from './map-file.ts';
import { MAPS } from './maps/maps.ts';
import { migrate } from './migrate.ts';
import { type Move, moveSchema, play } from './moves.ts';
import { outcome } from './outcome.ts';
import type { Config } from './position.ts';
import { PUZZLES } from './puzzles/puzzles.ts';
import { replaying } from './replaying.ts';
import { type State, setup } from './state.ts';
import { surveying } from './telemetry.ts';
import { tuningTable } from './tuning.ts';
import { offers, type View, view } from './view.ts';

const duel = { maps: Object.keys(MAPS), defaultPlayers: 2, players: { min: 2, max: 2 } };

export const kingOfTheApocalypse: TurnGame<State, Move, View, Config> = {
  id: 'king-of-the-apocalypse',
  rulesVersion: 2,
  clock: 'turns',
  players: { min: 1, max: 2 },
  modes: [
    { id: 'standard', name: 'Standard', ...duel },
    { id: 'veiled', name: 'Veiled', ...duel },
    { id: 'tabletop', name: 'Tabletop', ...duel },
    {
      id: 'puzzles',
      name: 'Puzzles',
      maps: Object.keys(PUZZLES),
      defaultPlayers: 1,
      players: { min: 1, max: 1 },
      isSeries: true,
    },
  ],
  maps: { ...MAPS, ...PUZZLES },
  mapSchema,
  mapFaults,
  modeFault: (mode, { name, puzzle }) =>
    mode === 'puzzles' && !puzzle
      ? `${name} is a board for two, not a puzzle. Choose another mode, or put units on it in the editor.`
      : undefined,
  tuning: tuningTable,
  groups,
  moveSchema,
  botName: (seat) => ['Nerissa', 'Aurelio'][seat]!,
  sides: ({ players }) => SIDE_NAMES.slice(0, players).map((name, seat) => ({ name, seats: [seat] })),
  setup,
  migrate,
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
