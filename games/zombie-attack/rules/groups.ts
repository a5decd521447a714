// What the lab can measure the worth of.
import type { Group } from '../../../src/engine/groups.ts';
import { WEAPON_KINDS, WEAPONS } from './weapons.ts';

/**
 * A side is given one of a kind each morning. A kind is on offer only about three times in a run, so taking it away
 * would show in no sample of a reasonable size.
 */
const weapons: Group = {
  method: 'give',
  measure: 'score',
  members: Object.fromEntries(
    WEAPON_KINDS.map((kind) => {
      const { type } = WEAPONS[kind];
      return [kind, { name: type[0]!.toUpperCase() + type.slice(1), changes: { dailyWeapon: kind } }];
    }),
  ),
};

export const groups = { weapons };
