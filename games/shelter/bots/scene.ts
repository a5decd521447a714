// What a bot derives from one view.
import { flatDistance } from '../../../src/engine/vector.ts';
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
