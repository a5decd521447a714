// The modes, maps and settings that a room chooses from. A phone that is a controller needs no more of the game.
import type { TurnGameOptions } from '../../../src/engine/game.ts';
import { type Config, TOWNS, townSchema } from './town.ts';
import { tuningTable } from './tuning.ts';

export const options: TurnGameOptions<Config> = {
  id: 'zombie-attack',
  clock: 'turns',
  players: { min: 1, max: 8 },
  modes: [{ id: 'last-stand', name: 'Last stand', maps: Object.keys(TOWNS), defaultPlayers: 4 }],
  maps: TOWNS,
  mapSchema: townSchema,
  tuning: tuningTable,
  sides: ({ players }) => Array.from({ length: players }, (_, seat) => ({ name: `Seat ${seat + 1}`, seats: [seat] })),
};
