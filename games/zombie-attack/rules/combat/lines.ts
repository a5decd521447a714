// The two lines of a fight, and how they move up after each duel.
import type { Armed } from './blows.ts';
import { frontOf, join, leave, lengthOf, type Queue, queueOf } from './queue.ts';
import type { Scenario, ZombieKind } from './scenario.ts';

/** Returns a number from 0 inclusive to 1 exclusive. */
export type Dice = () => number;

export const roll = (dice: Dice, sides: number): number => 1 + Math.floor(dice() * sides);

export interface Fighter {
  /** His index in the scenario. */
  id: number;
  armed: Armed;
  /** How many blows he has struck. */
  struck: number;
}

export interface Zombie {
  /** In order of creation: the horde from its front, and then each person who turns. */
  id: number;
  health: number;
  maxAttack: number;
}

export type Winner = 'person' | 'zombie';

export interface Lines extends Pick<Scenario, 'turned' | 'rules'> {
  people: Queue<Fighter>;
  zombies: Queue<Zombie>;
  zombiesMade: number;
  dice: Dice;
}

/** A zombie's real health is rolled when it is made. */
function makeZombie(lines: Lines, { health, maxAttack }: ZombieKind): Zombie {
  const zombie = { id: lines.zombiesMade++, health: roll(lines.dice, health), maxAttack };
  join(lines.zombies, zombie);
  return zombie;
}

/** `people` are the scenario's, already armed, since that is the same in every fight. */
export function lineUp({ zombies, turned, rules }: Scenario, people: readonly Armed[], dice: Dice): Lines {
  const fighters = people.map((armed, id) => ({ id, armed, struck: 0 }));
  const lines: Lines = { people: queueOf(fighters), zombies: queueOf([]), zombiesMade: 0, turned, rules, dice };
  for (const group of zombies) for (let made = 0; made < group.count; made++) makeZombie(lines, group);
  return lines;
}

/** Combat ends when one side is gone. */
export const isOver = ({ people, zombies }: Lines): boolean => !lengthOf(people) || !lengthOf(zombies);

/** The first zombie meets the first person. */
export const duellists = ({ people, zombies }: Lines): [Fighter, Zombie] => [frontOf(people), frontOf(zombies)];

/**
 * The loser is gone, and the winner goes to the back of its line unless the rules say that it stays.
 * A bitten person joins the very back of the horde, and the zombie that he has become is returned.
 */
export function moveUp(lines: Lines, winner: Winner): Zombie | undefined {
  const { people, zombies, rules } = lines;
  if (winner === 'person') {
    leave(zombies);
    if (rules.winner === 'back') join(people, leave(people));
    return undefined;
  }
  leave(people);
  if (rules.winner === 'back') join(zombies, leave(zombies));
  return makeZombie(lines, lines.turned);
}
