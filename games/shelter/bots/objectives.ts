// Where a bot wants to be, and what it will press there. It pursues the first objective that applies.
import { flatDistance, type Spot } from '../../../src/engine/vector.ts';
import { busTick } from '../rules/bus.ts';
import type { CallOffer, UseOffer } from '../rules/buttons.ts';
import { isBroken } from '../rules/despair.ts';
import { roundsDue } from '../rules/gun.ts';
import { couldEat } from '../rules/hunger.ts';
import { bayOf } from '../rules/loads.ts';
import type { Supply } from '../rules/map-file.ts';
import { wouldJoin } from '../rules/strangers.ts';
import { isInTown, isWithin, nearest } from '../rules/world.ts';
import type { Scene } from './perception.ts';

export interface Objective {
  to: Spot;
  /** The distance at which it counts as having arrived. */
  metres: number;
  use?: UseOffer;
  call?: CallOffer;
}

/** The indexes of the map's loners whose hiding places it has been to. */
export type Visited = Set<number>;

type Urge = (scene: Scene, visited: Visited) => Objective | undefined;

const HELP_METRES = 45;
const LONER_METRES = 40;
const STRAGGLER_METRES = 25;

const home = ({ site }: Scene): Objective => ({ to: { x: site.x, z: site.z + 1.5 }, metres: 3 });

const freeAFriend: Urge = ({ own, friends }) => {
  const held = nearest(
    friends.filter(({ holders }) => holders > 0),
    own,
  );
  return held && own.rounds > 0 && flatDistance(held, own) < STRAGGLER_METRES ? { to: held, metres: 6 } : undefined;
};

const leave: Urge = ({ view, own, town, tuning, friends, threats, isEscape }) => {
  if (!isEscape || (!view.isLeaving && view.tick < busTick(tuning))) return undefined;
  const { busStop } = town.map;
  const isWaiting = friends.some(
    (friend) => friend.role !== 'player' && !isBroken(friend) && flatDistance(friend, busStop) < HELP_METRES,
  );
  const isPressed = threats.some((zombie) => flatDistance(zombie, own) < 3);
  return { to: busStop, metres: 2, call: 'leave', use: !isWaiting || isPressed ? 'board' : undefined };
};

const deliver: Urge = ({ me, site }) => me.load && { to: bayOf(site, me.load), metres: 1 };

const restock: Urge = (scene) => {
  const { own, me, shelter, tuning, isEscape, isHome } = scene;
  const isDry = (own.rounds === 0 || isHome) && roundsDue(own, shelter, tuning, isEscape) > 0;
  const isFamished = isEscape && me.fullness < 30 && couldEat(me, shelter, tuning);
  const hasDoctor =
    shelter.medicine > 0 && scene.friends.some(({ role, spirit }) => role === 'doctor' && spirit === 'steady');
  return isDry || isFamished || (me.health < 50 && hasDoctor) ? home(scene) : undefined;
};

const bringBack: Urge = ({ view, own, friends }) => {
  const reach = view.isLeaving ? STRAGGLER_METRES / 2 : HELP_METRES;
  const broken = nearest(friends.filter(isBroken), own);
  return broken && flatDistance(broken, own) < reach ? { to: broken, metres: 2, use: 'comfort' } : undefined;
};

function sourceOf(supply: Supply, { view, town, own, isEscape }: Scene): Objective | undefined {
  const shops = town.map.shops.filter((shop, index) => shop.supply === supply && (!isEscape || view.shops[index]! > 0));
  const to = nearest([...shops, ...view.loads.filter((load) => load.supply === supply)], own);
  return to && { to, metres: 1.5, use: flatDistance(to, own) < 2 ? 'take' : undefined };
}

const fetch: Urge = (scene) => {
  const { shelter, tuning, skill, isEscape, friends } = scene;
  if (shelter.shield < tuning.shield.max * skill.fuelShare) return sourceOf('fuel', scene);
  const lacking = (['ammo', 'food'] as const).find(
    (supply) => isEscape && shelter[supply] === 0 && !friends.some(({ job, load }) => (load ?? job) === supply),
  );
  return lacking && sourceOf(lacking, scene);
};

const recruit: Urge = ({ view, own, town, site, skill, isEscape }, visited) => {
  if (!isEscape || !skill.recruits) return undefined;
  const willing = view.people.filter(
    (person) => person.home !== view.home && isInTown(person) && wouldJoin(person, view),
  );
  const stranger = nearest(willing, own);
  if (stranger && flatDistance(stranger, own) < 12) return { to: stranger, metres: 2, use: 'invite' };
  const index = town.map.loners.findIndex((loner, at) => !visited.has(at) && flatDistance(loner, site) < LONER_METRES);
  const to = town.map.loners[index];
  if (to && flatDistance(to, own) < 10) visited.add(index);
  return to && { to, metres: 2 };
};

const escort: Urge = ({ own, friends, site }) => {
  const charge = nearest(
    friends.filter((friend) => friend.role === 'scavenger' && !isWithin(site, friend)),
    own,
  );
  return charge && own.rounds > 0 ? { to: charge, metres: 3.5 } : undefined;
};

const URGES = [freeAFriend, bringBack, leave, deliver, restock, fetch, recruit, escort];

export function objectiveOf(scene: Scene, visited: Visited): Objective {
  for (const urge of URGES) {
    const objective = urge(scene, visited);
    if (objective) return objective;
  }
  return home(scene);
}
