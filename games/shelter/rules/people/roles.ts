// Who wants what, and can do what. No role has a script: the planner strings its actions together.

import { type Action, type Goal, type Role, role } from '../ai/role.ts';
import type { Trade } from '../map-file.ts';
import { type Person, RATIONED } from '../state.ts';
import { GATED_DOORS, OPEN_DOORS } from './doors.ts';
import { coverFriend, follow, guardShelter, standGuard } from './guarding.ts';
import { healTheWounded, takeKit, treat } from './healing.ts';
import { giveJobs, keepAllBusy, makeStoresLast, setRations } from './leading.ts';
import { comeBack, flee, getAway, giveUp, hide, stayHidden, walkToHorde } from './outcasts.ts';
import { PERSON } from './perception.ts';
import { bring, caution, sitTight, stock, take } from './scavenging.ts';
import { beLoaded, freeFriend, reload, shoot, shootFree, shootThrough, stopZombie } from './shooting.ts';
import { awaitDoctor, beFed, board, eat, getOut, recover, rest, restAtHome, runAway, stayAlive } from './survival.ts';

const inClassic = (goals: Goal<Person>[], actions: Action<Person>[]): Role<Person> =>
  role(PERSON, [stayAlive, restAtHome, ...goals], [...OPEN_DOORS, runAway, rest, ...actions]);

const inEscape = (goals: Goal<Person>[], actions: Action<Person>[]): Role<Person> =>
  role(
    PERSON,
    [stayAlive, getOut, beFed, recover, restAtHome, ...goals],
    [...GATED_DOORS, runAway, board, eat, awaitDoctor, rest, ...actions],
  );

const DEFENDING = [stopZombie, beLoaded, coverFriend, guardShelter];
const DEFENCES = [shoot, shootThrough, reload, follow, standGuard];

const CLASSIC: Partial<Record<Trade, Role<Person>>> = {
  scavenger: inClassic([stock('fuel')], [take('fuel'), bring('fuel')]),
  defender: inClassic(DEFENDING, DEFENCES),
};

const ESCAPE: Record<Trade, Role<Person>> = {
  scavenger: inEscape([caution, ...RATIONED.map(stock)], [sitTight, ...RATIONED.map(take), ...RATIONED.map(bring)]),
  defender: inEscape([freeFriend, ...DEFENDING], [shootFree, ...DEFENCES]),
  leader: inEscape([keepAllBusy, makeStoresLast], [giveJobs, setRations]),
  doctor: inEscape(
    [healTheWounded, caution, stock('medicine')],
    [takeKit, treat, sitTight, take('medicine'), bring('medicine')],
  ),
};

const LONER = role(PERSON, [stayHidden], [hide]);

const SHAKEN = {
  fleeing: role(PERSON, [getAway], [...GATED_DOORS, flee]),
  givingUp: role(PERSON, [giveUp], [...GATED_DOORS, walkToHorde]),
  returning: role(PERSON, [stayAlive, getOut, comeBack], [...GATED_DOORS, runAway, board]),
};

export function roleOf({ role: trade, home, spirit }: Person, isEscape: boolean): Role<Person> {
  if (home === undefined) return LONER;
  return spirit === 'steady' ? (isEscape ? ESCAPE : CLASSIC)[trade as Trade]! : SHAKEN[spirit];
}
