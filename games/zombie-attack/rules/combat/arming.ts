// Arming: each weapon that a person is offered goes to the left hand, else the right, else both.
import type { Person, Weapon } from './scenario.ts';

export type Grip = 'left' | 'right' | 'both';

/** Why a weapon is left behind. A hand that is named is the only empty one. */
export type Hindrance = 'hands-full' | 'left-too-weak' | 'right-too-weak' | 'both-too-weak';

export type Hold = Grip | Hindrance;

export const isHeld = (hold: Hold): hold is Grip => hold === 'left' || hold === 'right' || hold === 'both';

function holdOf({ leftStrength, rightStrength }: Person, { strengthRequired }: Weapon, earlier: Hold[]): Hold {
  const isLeftEmpty = !earlier.includes('left') && !earlier.includes('both');
  const isRightEmpty = !earlier.includes('right') && !earlier.includes('both');
  if (isLeftEmpty && leftStrength >= strengthRequired) return 'left';
  if (isRightEmpty && rightStrength >= strengthRequired) return 'right';
  if (isLeftEmpty && isRightEmpty) return leftStrength + rightStrength >= strengthRequired ? 'both' : 'both-too-weak';
  if (isLeftEmpty) return 'left-too-weak';
  return isRightEmpty ? 'right-too-weak' : 'hands-full';
}

/** What becomes of each weapon, in the order offered. */
export function arm(person: Person): Hold[] {
  const holds: Hold[] = [];
  for (const weapon of person.weapons) holds.push(holdOf(person, weapon, holds));
  return holds;
}
