// Cheap strategies. None of them fetches anything, or looks for anyone.
import type { Bots } from '../../../src/engine/bot.ts';
import { flatDistance, type Spot } from '../../../src/engine/vector.ts';
import type { Input } from '../rules/input.ts';
import type { Config } from '../rules/state.ts';
import { townOf } from '../rules/town.ts';
import type { View } from '../rules/view.ts';
import { isInTown, nearest, shelterAt } from '../rules/world.ts';
import { drawbacksOf } from './gathering.ts';
import { leave } from './leaving.ts';
import { restock, type Strategy } from './objectives.ts';
import { SKILLS, type Skill } from './skill.ts';
import { Survivor } from './survivor.ts';

type Probe = Bots<Input, View, Config>;

const MAX_SHELTERS = 4;

/** The best shelters, and the open spot that is furthest from any grave. */
function posts(config: Config): Spot[] {
  const town = townOf(config);
  const { sites, wanderSpots, map } = town;
  const drawbacks = drawbacksOf(town);
  const yards = [...sites.keys()]
    .sort((a, b) => drawbacks[a]! - drawbacks[b]!)
    .slice(0, MAX_SHELTERS)
    .map((which) => ({ x: sites[which]!.x, z: sites[which]!.z + 1.5 }));
  const peace = (spot: Spot): number => flatDistance(spot, nearest(map.graves, spot)!);
  return [...yards, ...wanderSpots.toSorted((a, b) => peace(b) - peace(a)).slice(0, 1)];
}

/** It moves in with whoever lives at its post, stays there, and leaves in time for the bus. */
const camping =
  (post: Spot): Strategy =>
  (scene) => {
    const { view, own, town } = scene;
    const which = shelterAt(town, post);
    const hosts = view.people.filter((person) => which !== view.home && person.home === which && isInTown(person));
    const host = nearest(hosts, own);
    const moving = host && { to: host, metres: 2, call: 'join' as const };
    return leave(scene) ?? moving ?? (own.rounds ? undefined : restock(scene)) ?? { to: post, metres: 2 };
  };

const camperWith = (skill: Skill): Probe => ({
  posts,
  create: (brief) => new Survivor(brief, skill, camping(brief.post ?? posts(brief.config)[0]!)),
});

/** In `escape` it waits at the stop from the start. In `classic` it runs at every zombie that it sees. */
const rushing: Strategy = (scene) => {
  const { view, own, town, isEscape } = scene;
  if (isEscape) return leave(scene) ?? { to: town.map.busStop, metres: 2, call: 'leave' };
  return restock(scene) ?? { to: nearest(view.zombies, own) ?? nearest(town.map.graves, own)!, metres: 4 };
};

export const probes: Record<string, Probe> = {
  camper: camperWith({ ...SKILLS.normal, shootMetres: 0 }),
  sniper: camperWith(SKILLS.normal),
  rusher: { create: (brief) => new Survivor(brief, SKILLS.normal, rushing) },
};
