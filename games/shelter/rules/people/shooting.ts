// A defender shoots zombies from a safe distance, frees whoever is grabbed, and reloads at the shelter.
import { flatDistance, type Spot } from '../../../../src/engine/vector.ts';
import { type Action, type Choice, choiceOf, type Goal, placeAt } from '../ai/role.ts';
import { metresUntil } from '../ground/solids.ts';
import { reload as fillGun, fire, reloadSeconds, roundsDue } from '../gun.ts';
import { metresToEdge } from '../shield.ts';
import { NOBODY, OUTSIDE, type Person, type Step, type Zombie } from '../state.ts';
import { SHELTER_RADIUS } from '../town.ts';
import type { Reason } from '../words.ts';
import { groupOf, isInTown, type World, zombieById } from '../world.ts';
import { DESPERATE_SHIELD } from './doors.ts';
import { facts, isHome, shelterOf, siteOf } from './perception.ts';

const NOTICE_METRES = 18;
const RESCUE_METRES = 40;
const AMBUSH_METRES = 3.5;

/** He leaves a zombie that hunts none of his friends alone, unless it comes this near. */
const BOTHER_METRES = { classic: 12, escape: 6 };
const IDLER_PENALTY = 10;
const MAX_TARGETS = 3;

const INDOORS = facts({ loaded: true, inside: true });
const OUTDOORS = facts({ loaded: true, inside: false });

const rangeOf = (_: Person, { tuning }: World): number =>
  Math.min(tuning.gun.defenderMetres, tuning.gun.rangeMetres - 1);

function hasLineOfFire(person: Person, target: Spot, { town, state }: World, mayCrossShield: boolean): boolean {
  const metres = flatDistance(person, target) || 1;
  const way = { x: (target.x - person.x) / metres, z: (target.z - person.z) / metres };
  const isOpen = (site: Spot, which: number): boolean =>
    state.shelters[which]!.shield <= 0 || metresToEdge(site, person, way) > metres;
  return metresUntil(town.buildings, person, way, metres) >= metres && (mayCrossShield || town.sites.every(isOpen));
}

const isAfterFriend = ({ prey }: Zombie, person: Person, { state }: World): boolean =>
  prey !== NOBODY && state.people[prey]!.home === person.home;

function isQuarry(zombie: Zombie, person: Person, world: World): boolean {
  const { state, isEscape } = world;
  if (zombie.health <= 0) return false;
  if (state.isLeaving && person.home === state.home) {
    return (
      isAfterFriend(zombie, person, world) &&
      flatDistance(zombie, state.people[zombie.prey]!) < 3.5 &&
      flatDistance(zombie, person) < 8
    );
  }
  if (isAfterFriend(zombie, person, world) || zombie.side === person.home) return true;
  if (shelterOf(person, world).cuts.includes('ammo')) return false;
  const isAtGate = isEscape && flatDistance(zombie, siteOf(person, world).gate) < BOTHER_METRES.escape;
  return isAtGate || flatDistance(zombie, person) < BOTHER_METRES[isEscape ? 'escape' : 'classic'];
}

const quarryOf = (person: Person, world: World): Zombie[] =>
  world.zombieGrid.near(person, NOTICE_METRES).filter((zombie) => isQuarry(zombie, person, world));

function aimsAt(zombies: Zombie[], person: Person, world: World): Choice[] {
  return zombies
    .map((zombie) => {
      const penalty = (isAfterFriend(zombie, person, world) ? 0 : IDLER_PENALTY) + zombie.health;
      return choiceOf('zombie', zombie.id, zombie, penalty, isHome(person, world, zombie) ? INDOORS : undefined);
    })
    .sort((a, b) => a.penalty! + flatDistance(a, person) - b.penalty! - flatDistance(b, person))
    .slice(0, MAX_TARGETS);
}

export const stopZombie: Goal<Person> = {
  id: 'killZombie',
  wants: facts({ zombieShot: true }),
  priority(person, world) {
    if (person.rounds === 0 || !quarryOf(person, world).length) return 0;
    return world.state.isLeaving ? 66 : 53;
  },
};

/** He does not step out from under the shield into a zombie's arms. */
function isBehindAmbush(zombie: Zombie, person: Person, world: World): boolean {
  if (person.side === OUTSIDE || zombie.side === person.side) return false;
  const isLurking = (each: Zombie): boolean =>
    each.side === OUTSIDE && flatDistance(each, world.town.sites[person.side]!) < SHELTER_RADIUS + AMBUSH_METRES;
  return isLurking(zombie) || world.zombieGrid.near(person, AMBUSH_METRES * 1.5).some(isLurking);
}

/** Why any kind of shot should be abandoned, if it should. */
function whyShotInvalid(
  person: Person,
  { which }: Step,
  { state }: World,
  isOff: (zombie: Zombie) => boolean,
): Reason | undefined {
  const zombie = zombieById(state, which);
  return person.rounds === 0 ? 'outOfRounds' : zombie && isOff(zombie) ? 'outOfReach' : undefined;
}

export const shoot: Action<Person> = {
  id: 'shoot',
  needs: OUTDOORS,
  gives: facts({ zombieShot: true }),
  cost: 1,
  targets: (person, world) =>
    aimsAt(
      quarryOf(person, world).filter((zombie) => !isBehindAmbush(zombie, person, world)),
      person,
      world,
    ),
  range: rangeOf,
  isPlaced: (person, target, world) => hasLineOfFire(person, target, world, flatDistance(person, target) < 4),
  seconds: (_, { tuning }) => tuning.gun.defenderAimSeconds,
  whyInvalid: (person, step, world) =>
    whyShotInvalid(
      person,
      step,
      world,
      (zombie) => flatDistance(zombie, person) > NOTICE_METRES + 4 || isBehindAmbush(zombie, person, world),
    ),
  finish(person, { which }, world) {
    fire(world, person);
    return zombieById(world.state, which) ? 'again' : 'done';
  },
};

const canShootThrough = (person: Person, zombie: Spot, world: World): boolean =>
  flatDistance(zombie, person) < world.tuning.gun.rangeMetres - 1 && hasLineOfFire(person, zombie, world, true);

/** It drains the shield, so it costs more than going out, and he does it only with fuel to spare. */
export const shootThrough: Action<Person> = {
  ...shoot,
  id: 'shootThrough',
  needs: INDOORS,
  cost: 14,
  targets(person, world) {
    if (person.side === OUTSIDE || shelterOf(person, world).shield < DESPERATE_SHIELD * 1.5) return [];
    const isClear = (zombie: Zombie): boolean => zombie.side === OUTSIDE && canShootThrough(person, zombie, world);
    return aimsAt(quarryOf(person, world).filter(isClear), person, world);
  },
  range: () => Infinity,
  isPlaced: undefined,
  whyInvalid: (person, step, world) =>
    whyShotInvalid(person, step, world, (zombie) => !canShootThrough(person, zombie, world)),
};

const grabbersOf = (person: Person, world: World): Zombie[] =>
  groupOf(world.state, person.home)
    .filter((friend) => friend.holders > 0 && flatDistance(friend, person) < RESCUE_METRES)
    .flatMap((friend) => world.zombieGrid.near(friend, 3).filter(({ held }) => held === friend.id));

export const freeFriend: Goal<Person> = {
  id: 'freeFriend',
  wants: facts({ friendFree: true }),
  priority: (person, world) => (grabbersOf(person, world).length ? 80 : 0),
};

export const shootFree: Action<Person> = {
  id: 'shootFree',
  needs: OUTDOORS,
  gives: facts({ friendFree: true }),
  cost: 1,
  targets: (person, world) =>
    grabbersOf(person, world).map((zombie) => {
      const isInSight =
        flatDistance(zombie, person) <= rangeOf(person, world) && hasLineOfFire(person, zombie, world, true);
      const needs = isInSight ? facts({ loaded: true }) : isHome(person, world, zombie) ? INDOORS : OUTDOORS;
      return choiceOf('zombie', zombie.id, zombie, 0, needs);
    }),
  range: rangeOf,
  isPlaced: (person, target, world) => hasLineOfFire(person, target, world, true),
  seconds: shoot.seconds,
  whyInvalid: ({ rounds }) => (rounds === 0 ? 'outOfRounds' : undefined),
  finish(person, { which }, world) {
    fire(world, person);
    const held = zombieById(world.state, which)?.held ?? NOBODY;
    return held !== NOBODY && isInTown(world.state.people[held]!) ? 'again' : 'done';
  },
};

const isDue = (person: Person, world: World): boolean =>
  roundsDue(person, shelterOf(person, world), world.tuning, world.isEscape) > 0;

export const beLoaded: Goal<Person> = {
  id: 'reload',
  wants: facts({ filled: true }),
  priority(person, world) {
    if (!isDue(person, world)) return 0;
    return person.rounds === 0 || isHome(person, world) ? 54 : person.rounds < 2 ? 30 : 0;
  },
};

export const reload: Action<Person> = {
  id: 'reload',
  needs: facts({ inside: true }),
  gives: facts({ loaded: true, filled: true }),
  cost: 1,
  targets: (person, world) => (isDue(person, world) ? placeAt(siteOf(person, world)) : []),
  range: () => SHELTER_RADIUS - 1,
  seconds: (person, world) => reloadSeconds(shelterOf(person, world), world.tuning),
  finish(person, _, world) {
    fillGun(world, person, shelterOf(person, world));
    return 'done';
  },
};
