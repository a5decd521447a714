// The looks of a fight's figures. A scenario gives only names, so by default the name decides the face.
import { type Look, survivorLook, zombieLook } from '../../../undead/cast/cast.ts';
import { eachZombie, type Scenario } from '../../rules/combat/scenario.ts';
import type { Ledger } from './ledger.ts';

/** Each function takes an index into the scenario. */
export interface Casting {
  person(person: number, isTurned: boolean): Look;
  zombie(zombie: number): Look;
}

const seedOf = (name: string): number =>
  [...name].reduce((seed, letter) => (Math.imul(seed, 31) + letter.codePointAt(0)!) >>> 0, 7);

export function castByName(scenario: Scenario): Casting {
  const horde = eachZombie(scenario);
  return {
    person: (person, isTurned) => survivorLook(seedOf(scenario.people[person]!.name), 'townsfolk', isTurned),
    zombie(zombie) {
      const { formerName } = horde[zombie]!;
      return formerName ? survivorLook(seedOf(formerName), 'townsfolk', true) : zombieLook(zombie);
    },
  };
}

/** For any zombie in the events, even one who began the fight as a person. */
export function undeadLook(casting: Casting, { undead }: Ledger, zombie: number): Look {
  const { person } = undead[zombie]!;
  return person === undefined ? casting.zombie(zombie) : casting.person(person, true);
}
