// The five units, and their numbers in each mode.
import { tuningFor } from '../../../src/engine/tuning.ts';
import type { Config } from './position.ts';
import type { Tuning } from './tuning.ts';

/** In the order in which they take a side's starting squares, from the one nearest its base. */
export const UNIT_TYPES = ['ninja', 'zombie', 'dragon', 'wizard', 'robot'] as const;
export type UnitType = (typeof UNIT_TYPES)[number];

/** Every unit has the same ones. */
export type Stats = Omit<Tuning['zombie'], 'isLeftOut'>;

/** In tabletop mode all units have the same numbers, apart from one special ability each. */
function onPaper(type: UnitType, { tabletop, dragon }: Tuning): Stats {
  return {
    points: tabletop.points,
    movePoints: 1,
    blockPoints: type === 'robot' || type === 'wizard' ? 1 : tabletop.blockPoints,
    combatBonus: type === 'dragon' ? dragon.combatBonus : 0,
    flameTurns: tabletop.flameTurns,
    awayTurns: Math.max(0, tabletop.awayTurns - (type === 'zombie' ? 1 : 0)),
  };
}

/** What a type of unit can do, in this mode. With a `side`, the settings for that side alone count too. */
export function statsOf(type: UnitType, { mode, tuning }: Pick<Config, 'mode' | 'tuning'>, side?: number): Stats {
  const own = side === undefined ? tuning : tuningFor(tuning, side);
  return mode === 'tabletop' ? onPaper(type, own) : own[type];
}

/** The types that a side starts a match with. */
export const typesOf = (tuning: Tuning, side: number): UnitType[] =>
  UNIT_TYPES.filter((type) => !tuningFor(tuning, side)[type].isLeftOut);
