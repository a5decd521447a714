// The hordes of last-stand. Each calls for a different line. The zombie strikes first, except for shamblers.
import { deriveSeed } from '../../../src/engine/random.ts';
import type { CombatRules, Scenario, ZombieGroup } from './combat/scenario.ts';
import type { Survivor } from './survivors.ts';
import type { Tuning } from './tuning.ts';

export type HordeKind = keyof Tuning['hordes'];

const USUAL: CombatRules = { firstStrike: 'zombie', winner: 'back' };

export const HORDES: Readonly<Record<HordeKind, { name: string; advice: string; rules: CombatRules }>> = {
  shamblers: {
    name: 'Shamblers',
    advice: 'So slow that you strike first. Fell one with a single blow, and it never bites.',
    rules: { ...USUAL, firstStrike: 'person' },
  },
  swarm: {
    name: 'The swarm',
    advice: 'Many, and frail. Big weapons are wasted: arm everyone with what lasts.',
    rules: USUAL,
  },
  runners: {
    name: 'Runners',
    advice: 'They drop at a tap, but each gets one bite in. Put your nimblest in front.',
    rules: USUAL,
  },
  brutes: { name: 'Brutes', advice: 'Few, and hard to fell. Put your biggest weapons in front.', rules: USUAL },
  siege: {
    name: 'The siege',
    advice: 'Whoever is in front fights on until he falls. Give him weapons that last.',
    rules: { ...USUAL, winner: 'stays' },
  },
  giant: {
    name: 'The giant',
    advice: 'Count its place in the horde, and stand your hardest hitter there.',
    rules: USUAL,
  },
};

/** Where a town makes the winner stay, advice on who else to arm or where to stand would mislead. */
export const adviceOn = ({ kind, rules }: Horde): string =>
  HORDES[rules.winner === 'stays' && (kind === 'swarm' || kind === 'giant') ? 'siege' : kind].advice;

export const HORDE_KINDS = Object.keys(HORDES) as HordeKind[];

/** One zombie of a horde, so its `count` is 1. */
export interface HordeZombie extends ZombieGroup {
  /** A seed for its looks. */
  look: number;
  isGiant: boolean;
  /** Who it was, if it is someone whom this line lost on an earlier night. */
  was?: Pick<Survivor, 'id' | 'calling'>;
}

export interface Horde extends Omit<Scenario, 'people'> {
  kind: HordeKind;
  zombies: readonly HordeZombie[];
}

/** What a town changes about its hordes. */
interface Terrain {
  hordeFactor?: number;
  isNarrow?: boolean;
}

/** Nobody is ever safe: whatever the tuning, every zombie can roll above the highest evasion. */
const dangerous = (maxAttack: number, { mostEvasion }: Tuning): number => Math.max(maxAttack, mostEvasion + 1);

/** `seed` gives the looks, and the giant's place. */
export function makeHorde(kind: HordeKind, night: number, seed: number, tuning: Tuning, town: Terrain = {}): Horde {
  const numbers = tuning.hordes[kind];
  const grown = (first: number, perNight: number): number => Math.floor(first + perNight * (night - 1));
  const count = Math.ceil(grown(numbers.count, numbers.countPerNight) * (town.hordeFactor ?? 1));
  const health = grown(numbers.health, numbers.healthPerNight);
  const giantAt = kind === 'giant' ? seed % Math.min(count, tuning.longestLine) : -1;
  const zombies = Array.from({ length: count }, (_, at) => ({
    health: at === giantAt ? Math.floor(health * tuning.giantHealthFactor) : health,
    maxAttack: dangerous(grown(numbers.maxAttack, tuning.maxAttackPerNight), tuning),
    count: 1,
    look: deriveSeed(seed, at),
    isGiant: at === giantAt,
  }));
  const turned = { health: tuning.turnedHealth, maxAttack: dangerous(tuning.turnedMaxAttack, tuning) };
  const { firstStrike, winner } = HORDES[kind].rules;
  return { kind, zombies, turned, rules: { firstStrike, winner: town.isNarrow ? 'stays' : winner } };
}

/** A line's bitten people return by name at the rear. They replace other zombies, so all players face the same odds. */
export function hordeFor(horde: Horde, lost: readonly Survivor[], { returning }: Tuning): Horde {
  const zombies = horde.zombies.map((zombie, at) => {
    const fromRear = horde.zombies.length - at;
    const friend = fromRear <= returning ? lost.at(-fromRear) : undefined;
    if (!friend) return zombie;
    return { ...zombie, formerName: friend.name, look: friend.look, was: { id: friend.id, calling: friend.calling } };
  });
  return { ...horde, zombies };
}
