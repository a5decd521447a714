// The looks of a fight's figures. A scenario gives only names, so by default the name decides the face.
import { type Look, survivorLook, zombieLook } from '../../../undead/figures/figures.ts';
import { eachZombie, type Scenario } from '../../rules/combat/scenario.ts';
import type { FightState } from './fight-state.ts';

/** Each function takes an index into the scenario. */
export interface Looks {
  person(person: number, isTurned: boolean): Look;
  zombie(zombie: number): Look;
}

const seedOf = (name: string): number =>
  [...name].reduce((seed, letter) => (Math.imul(seed, 31) + letter.codePointAt(0)!) >>> 0, 7);

export const lookByName = (name: string, isTurned: boolean): Look => survivorLook(seedOf(name), 'townsfolk', isTurned);

export function looksByName(scenario: Scenario): Looks {
  const horde = eachZombie(scenario);
  return {
    person: (person, isTurned) => lookByName(scenario.people[person]!.name, isTurned),
    zombie(zombie) {
      const { formerName } = horde[zombie]!;
      return formerName ? lookByName(formerName, true) : zombieLook(zombie);
    },
  };
}

/** For any zombie in the events, even one who began the fight as a person. */
export function undeadLook(looks: Looks, { undead }: FightState, zombie: number): Look {
  const { person } = undead[zombie]!;
  return person === undefined ? looks.zombie(zombie) : looks.person(person, true);
}
