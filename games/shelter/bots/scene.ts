// What a bot derives from one view.
import { flatDistance } from '../../../src/engine/vector.ts';
import { type Config, OUTSIDE, type Shelter } from '../rules/state.ts';
import { type Site, type Town, townOf } from '../rules/town.ts';
import type { Tuning } from '../rules/tuning.ts';
import type { Figure, Ghoul, Own, View } from '../rules/view.ts';
import { isAbout, isWithin, shelterAt } from '../rules/world.ts';
import type { Skill } from './skill.ts';

export interface Scene {
  view: View;
  own: Own;
  me: Figure;
  skill: Skill;
  town: Town;
  tuning: Tuning;
  isEscape: boolean;
  site: Site;
  shelter: Shelter;
  isHome: boolean;
  /** The other living members of its group. */
  friends: Figure[];
  /** The zombies that no shield keeps from it, nearest first. */
  threats: Ghoul[];
}

export function sceneOf(view: View, me: Figure, config: Config, skill: Skill): Scene {
  const [own, town] = [view.own!, townOf(config)];
  const sideOf = (spot: Own | Ghoul): number => {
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
    friends: view.people.filter((person) => person !== me && person.home === view.home && isAbout(person)),
    threats: view.zombies
      .filter((zombie) => flatDistance(zombie, own) < config.tuning.gun.rangeMetres && sideOf(zombie) === side)
      .sort((a, b) => flatDistance(a, own) - flatDistance(b, own)),
  };
}
