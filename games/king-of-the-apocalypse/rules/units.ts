// The five units, and their numbers in each mode.
import type { Config } from './position.ts';
import type { Tuning } from './tuning.ts';

/** In the order in which they take a side's starting squares, from the one nearest its base. */
export const UNIT_TYPES = ['ninja', 'zombie', 'dragon', 'wizard', 'robot'] as const;
export type UnitType = (typeof UNIT_TYPES)[number];

/** Every unit has the same ones. */
export type Stats = Tuning['zombie'];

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

/** What a type of unit can do, in this mode. */
export const statsOf = (type: UnitType, { mode, tuning }: Pick<Config, 'mode' | 'tuning'>): Stats =>
  mode === 'tabletop' ? onPaper(type, tuning) : tuning[type];
