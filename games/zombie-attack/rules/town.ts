// A map of last-stand is a town: its look, the hordes that roam it, and what can be found there.
import * as z from 'zod';
import type { GameConfig } from '../../../src/engine/game.ts';
import { mapHeader } from '../../../src/engine/map-fields.ts';
import { HORDE_KINDS } from './hordes.ts';
import type { Tuning } from './tuning.ts';
import { WEAPON_KINDS } from './weapons.ts';

export const townSchema = z.strictObject({
  ...mapHeader('zombie-attack'),
  /** What is special about it, for the first day's screen. */
  about: z.string().min(1).max(100).optional(),
  look: z.enum(['woods', 'harbour', 'snow', 'desert']).optional(),
  /** The first comes on the first night. */
  hordes: z.array(z.enum(HORDE_KINDS)).min(1).max(HORDE_KINDS.length),
  /** A factor on the number of zombies in each. */
  hordeFactor: z.number().min(0.2).max(3).optional(),
  /** A duel's winner stays at the front, whatever the horde. */
  isNarrow: z.boolean().optional(),
  /** The only ones on offer. */
  weapons: z.array(z.enum(WEAPON_KINDS)).min(1).max(WEAPON_KINDS.length).optional(),
  /** How many more people a line starts with, as far as it has room. */
  extraSurvivors: z.int().min(0).max(7).optional(),
  /** Survivors are on offer only on days that are a multiple of this. */
  survivorsEvery: z.int().min(1).max(30).optional(),
});

export type Town = z.infer<typeof townSchema>;

export type Config = GameConfig<Tuning, Town>;

const HEADER = { format: 1, game: 'zombie-attack' } as const;

export const TOWNS: Readonly<Record<string, Town>> = {
  'high-street': { ...HEADER, name: 'High Street', hordes: HORDE_KINDS },
  'long-pier': {
    ...HEADER,
    name: 'The Long Pier',
    about: 'The pier is narrow: whoever is in front fights on until he falls.',
    look: 'harbour',
    hordes: ['siege', 'shamblers', 'swarm', 'brutes'],
    hordeFactor: 0.85,
    isNarrow: true,
  },
  'frost-hollow': {
    ...HEADER,
    name: 'Frost Hollow',
    about: 'Snowed in: you start with a full line, but help comes only every fourth day.',
    look: 'snow',
    hordes: ['shamblers', 'runners', 'brutes', 'siege', 'giant'],
    hordeFactor: 0.75,
    extraSurvivors: 3,
    survivorsEvery: 4,
  },
  'powder-gulch': {
    ...HEADER,
    name: 'Powder Gulch',
    about: 'Only guns and powder here, and none lasts. Keep them for the big ones.',
    look: 'desert',
    hordes: ['brutes', 'giant', 'runners'],
    weapons: ['flareGun', 'pistol', 'crossbow', 'dynamite', 'shotgun', 'nailGun'],
  },
};
