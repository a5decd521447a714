// A scenario as it is being typed. Every value is text, so an invalid one can stay until it is corrected.
import type { CombatRules, Person, Scenario, Weapon, ZombieGroup, ZombieKind } from '../../rules/combat/scenario.ts';

type Typed<Thing> = { readonly [Key in keyof Thing]-?: string };

export type WeaponDraft = Typed<Weapon>;
export type PersonDraft = Typed<Omit<Person, 'weapons'>> & { readonly weapons: readonly WeaponDraft[] };
export type ZombieDraft = Typed<ZombieGroup>;

export interface Draft {
  readonly people: readonly PersonDraft[];
  readonly zombies: readonly ZombieDraft[];
  readonly turned: Typed<ZombieKind>;
  readonly rules: CombatRules;
}

export type Side = 'people' | 'zombies';

export const weaponDraft = ({ type, strengthRequired, damageBonus, uses }: Weapon): WeaponDraft => ({
  type,
  strengthRequired: `${strengthRequired}`,
  damageBonus: `${damageBonus}`,
  uses: `${uses}`,
});

export const personDraft = ({ name, evasion, leftStrength, rightStrength, weapons }: Person): PersonDraft => ({
  name,
  evasion: `${evasion}`,
  leftStrength: `${leftStrength}`,
  rightStrength: `${rightStrength}`,
  weapons: weapons.map(weaponDraft),
});

export const zombieDraft = ({ formerName = '', health, maxAttack, count }: ZombieGroup): ZombieDraft => ({
  formerName,
  health: `${health}`,
  maxAttack: `${maxAttack}`,
  count: `${count}`,
});

export const draftOf = ({ people, zombies, turned, rules }: Scenario): Draft => ({
  people: people.map(personDraft),
  zombies: zombies.map(zombieDraft),
  turned: { health: `${turned.health}`, maxAttack: `${turned.maxAttack}` },
  rules,
});

/** Like `zombieOf`, it is for a draft that has no faults. */
export const personOf = ({ name, evasion, leftStrength, rightStrength, weapons }: PersonDraft): Person => ({
  name,
  evasion: Number(evasion),
  leftStrength: Number(leftStrength),
  rightStrength: Number(rightStrength),
  weapons: weapons.map(({ type, strengthRequired, damageBonus, uses }) => ({
    type,
    strengthRequired: Number(strengthRequired),
    damageBonus: Number(damageBonus),
    uses: Number(uses),
  })),
});

export const kindOf = ({ health, maxAttack }: Draft['turned']): ZombieKind => ({
  health: Number(health),
  maxAttack: Number(maxAttack),
});

export const zombieOf = (zombie: ZombieDraft): ZombieGroup => ({
  ...(zombie.formerName && { formerName: zombie.formerName }),
  ...kindOf(zombie),
  count: Number(zombie.count),
});
