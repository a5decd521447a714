// The modes, maps and settings that a room chooses from. A phone that is a controller needs no more of the game.
import type { TurnGameOptions } from '../../../src/engine/game.ts';
import { SIDE_NAMES } from './board.ts';
import { mapSchema } from './map-file.ts';
import { MAPS } from './maps/maps.ts';
import type { Config } from './position.ts';
import { PUZZLES } from './puzzles/puzzles.ts';
import { tuningTable } from './tuning.ts';

const duel = { maps: Object.keys(MAPS), defaultPlayers: 2, players: { min: 2, max: 2 } };

export const options: TurnGameOptions<Config> = {
  id: 'king-of-the-apocalypse',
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
  modeFault: (mode, { name, puzzle }) =>
    mode === 'puzzles' && !puzzle
      ? `${name} is a board for two, not a puzzle. Choose another mode, or put units on it in the editor.`
      : undefined,
  tuning: tuningTable,
  sides: ({ players }) => SIDE_NAMES.slice(0, players).map((name, seat) => ({ name, seats: [seat] })),
};
