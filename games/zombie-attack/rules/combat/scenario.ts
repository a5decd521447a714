// Who fights, with what, and under which rules.

export interface Weapon {
  type: string;
  strengthRequired: number;
  damageBonus: number;
  uses: number;
}

export interface Person {
  name: string;
  evasion: number;
  leftStrength: number;
  rightStrength: number;
  /** What he is offered, in order. */
  weapons: readonly Weapon[];
}

export interface ZombieKind {
  /** Its real health is rolled when it is made, from 1 to this. */
  health: number;
  maxAttack: number;
}

export interface ZombieGroup extends ZombieKind {
  formerName?: string;
  count: number;
}

export const FIRST_STRIKES = ['zombie', 'person'] as const;
export const WINNER_PLACES = ['back', 'stays'] as const;

export interface CombatRules {
  firstStrike: (typeof FIRST_STRIKES)[number];
  winner: (typeof WINNER_PLACES)[number];
}

export interface Scenario {
  people: readonly Person[];
  zombies: readonly ZombieGroup[];
  /** What a bitten person becomes. */
  turned: ZombieKind;
  rules: CombatRules;
}

export const MAX_WEAPONS = 2;

export const zombieCount = ({ zombies }: Pick<Scenario, 'zombies'>): number =>
  zombies.reduce((sum, { count }) => sum + count, 0);

/** One entry for each zombie, front first. */
export const eachZombie = ({ zombies }: Pick<Scenario, 'zombies'>): ZombieGroup[] =>
  zombies.flatMap((group) => Array<ZombieGroup>(group.count).fill(group));
