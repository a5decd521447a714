// A map of last-stand is a town: its name, and the hordes that roam it.
import * as z from 'zod';
import type { GameConfig } from '../../../src/engine/game.ts';
import { mapHeader } from '../../../src/engine/map-fields.ts';
import { HORDE_KINDS } from './hordes.ts';
import type { Tuning } from './tuning.ts';

export const townSchema = z.strictObject({
  ...mapHeader('zombie-attack'),
  /** The first comes on the first night. */
  hordes: z.array(z.enum(HORDE_KINDS)).min(1).max(HORDE_KINDS.length),
});

export type Town = z.infer<typeof townSchema>;

export type Config = GameConfig<Tuning, Town>;

export const TOWNS: Readonly<Record<string, Town>> = {
  'high-street': { format: 1, game: 'zombie-attack', name: 'High Street', hordes: HORDE_KINDS },
};
