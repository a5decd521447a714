// What the lab can measure the worth of.
import type { Group } from '../../../src/engine/groups.ts';
import { BUFF_KINDS, BUFF_NAMES } from './buffs.ts';

/** A buff is worth what a side gains when its presents all give that buff, over when they are empty. */
export const groups: Record<string, Group> = {
  buffs: {
    method: 'give',
    measure: 'score',
    baseline: { presentsGive: 'nothing' },
    members: Object.fromEntries(
      BUFF_KINDS.map((kind) => [kind, { name: BUFF_NAMES[kind], changes: { presentsGive: kind } }]),
    ),
  },
};
