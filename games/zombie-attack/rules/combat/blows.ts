// The damage of a person's blows. Every blow wears each held weapon, so the count of blows is all the wear to track.
import { arm, isHeld } from './arming.ts';
import type { Person, Weapon } from './scenario.ts';

/** All that a duel needs to know of a person. */
export interface Armed {
  evasion: number;
  /** The strength of both hands together. */
  strength: number;
  /** A two-handed weapon is listed once. `index` is its position among the weapons that he was offered. */
  held: readonly (Pick<Weapon, 'damageBonus' | 'uses'> & { index: number })[];
}

/** A person with the weapons in his hands, as a fight needs him. */
export function armed(person: Person): Armed {
  const holds = arm(person);
  const offered = person.weapons.map(({ damageBonus, uses }, index) => ({ damageBonus, uses, index }));
  // `filter` over-allocates, which costs garbage collection time with thousands of people.
  const held = holds.every(isHeld) ? offered : offered.filter(({ index }) => isHeld(holds[index]!));
  return { evasion: person.evasion, strength: person.leftStrength + person.rightStrength, held };
}

export const usesLeft = ({ uses }: Pick<Weapon, 'uses'>, struck: number): number => Math.max(0, uses - struck);

/** Each blow deals both hands' strength, plus the bonus of each held weapon that has uses left. */
export function damageOf({ strength, held }: Armed, struck: number, blows = 1): number {
  let damage = strength * blows;
  for (const weapon of held) damage += weapon.damageBonus * Math.min(blows, usesLeft(weapon, struck));
  return damage;
}

export function blowsToFell(person: Armed, struck: number, health: number): number {
  // Damage never rises, so dividing health by it never overshoots. The loop repeats only if a weapon wears out.
  let blows = 0;
  for (let left = health; left > 0; left = health - damageOf(person, struck, blows)) {
    blows += Math.ceil(left / damageOf(person, struck + blows));
  }
  return blows;
}

export const dodgeChance = (evasion: number, maxAttack: number): number => Math.min(1, evasion / maxAttack);
