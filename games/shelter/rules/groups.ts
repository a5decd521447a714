// What the lab can measure the worth of.
import type { Group } from '../../../src/engine/groups.ts';

/** The players start without anyone of one role. Strangers who join them may still have it. */
const roles: Group = {
  method: 'take',
  measure: 'score',
  members: {
    scavenger: { name: 'Scavengers', changes: { 'group.scavengers': 0 } },
    defender: { name: 'Defenders', changes: { 'group.defenders': 0 } },
    leader: { name: 'Leader', changes: { 'group.leaders': 0 }, modes: ['escape'] },
    doctor: { name: 'Doctors', changes: { 'group.doctors': 0 }, modes: ['escape'] },
  },
};

export const groups = { roles };
