// What the lab can measure the worth of: each unit, by leaving it out of one side.
import type { Group } from '../../../src/engine/groups.ts';
import { UNIT_TYPES } from './units.ts';

const members = UNIT_TYPES.map((type) => [
  type,
  {
    name: type[0]!.toUpperCase() + type.slice(1),
    changes: { [`${type}.isLeftOut`]: true },
    modes: ['standard', 'veiled', 'tabletop'],
  },
]);

export const groups: Record<string, Group> = {
  units: { method: 'take', measure: 'wins', members: Object.fromEntries(members) },
};
