// What a bot derives from one view, including the zombie to shoot.
import { flatDistance } from '../../../src/engine/vector.ts';
import { metresUntil } from '../rules/ground/solids.ts';
import { metresToEdge } from '../rules/shield.ts';
import { type Config, OUTSIDE, type Shelter } from '../rules/state.ts';
import { type Site, type Town, townOf } from '../rules/town.ts';
import type { Tuning } from '../rules/tuning.ts';
import type { Own, PersonView, View, ZombieView } from '../rules/view.ts';
import { isInTown, isWithin, shelterAt } from '../rules/world.ts';
import type { Skill } from './skill.ts';

export interface Scene {
  view: View;
  own: Own;
  me: PersonView;
  skill: Skill;
  town: Town;
  tuning: Tuning;
  isEscape: boolean;
  site: Site;
  shelter: Shelter;
  isHome: boolean;
  /** The other living members of its group. */
  friends: PersonView[];
  /** The zombies that no shield keeps from it, nearest first. */
  threats: ZombieView[];
}

export function sceneOf(view: View, me: PersonView, config: Config, skill: Skill): Scene {
  const [own, town] = [view.own!, townOf(config)];
  const sideOf = (spot: Own | ZombieView): number => {
    const which = shelterAt(town, spot);
    return which !== OUTSIDE && view.shelters[which]!.shield > 0 ? which : OUTSIDE;
  };
  const side = sideOf(own);
  const site = town.sites[view.home]!;
  return {
    view,
    own,
    me,
    skill,
    town,
    tuning: config.tuning,
    isEscape: town.hasGates,
    site,
    shelter: view.shelters[view.home]!,
    isHome: isWithin(site, own),
    friends: view.people.filter((person) => person !== me && person.home === view.home && isInTown(person)),
    threats: view.zombies
      .filter((zombie) => flatDistance(zombie, own) < config.tuning.gun.rangeMetres && sideOf(zombie) === side)
      .sort((a, b) => flatDistance(a, own) - flatDistance(b, own)),
  };
}

/** It shoots through the shield only while the shield is above this fraction, or to free someone. */
const SPARE_SHIELD = 0.6;

/** With a load in its hands, it shoots only what is this near. */
const LADEN_METRES = 2;

/** 0 means not worth shooting. */
function worthOf(
  zombie: ZombieView,
  { own, me, skill, town, site, shelter, tuning, isEscape, friends }: Scene,
): number {
  const metres = flatDistance(zombie, own) || 0.1;
  const isHolding = zombie.held !== undefined;
  const reach = isHolding ? tuning.gun.rangeMetres - 1 : me.load ? LADEN_METRES : skill.shootMetres;
  if (metres > reach || !skill.shootMetres) return 0;
  const way = { x: (zombie.x - own.x) / metres, z: (zombie.z - own.z) / metres };
  if (metresUntil(town.buildings, own, way, metres) < metres) return 0;
  if (isHolding) return zombie.held === me.id ? 100 : 50;
  const isThroughShield = shelter.shield > 0 && metresToEdge(site, own, way) < metres;
  if (isThroughShield && shelter.shield < tuning.shield.max * SPARE_SHIELD) return 0;
  const isHunting = zombie.prey === me.id || friends.some(({ id }) => id === zombie.prey);
  if (!isHunting && isEscape && shelter.ammo < tuning.gun.rounds * 2) return 0;
  return (isHunting ? 30 : 15) - metres + (zombie.health <= tuning.gun.damage ? 3 : 0);
}

/** Chooses which zombie is worth shooting, given that a gun holds few rounds. */
export function targetOf(scene: Scene): ZombieView | undefined {
  let best: ZombieView | undefined;
  let max = 0;
  for (const zombie of scene.own.rounds > 0 ? scene.view.zombies : []) {
    const worth = worthOf(zombie, scene);
    if (worth > max) [best, max] = [zombie, worth];
  }
  return best;
}
