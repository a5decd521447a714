// Where a bot wants to be, and what it will press there. These are the urges of every day.
import { flatDistance, type Spot } from '../../../src/engine/vector.ts';
import type { CallOffer, UseOffer } from '../rules/buttons.ts';
import { isBroken } from '../rules/despair.ts';
import { roundsDue } from '../rules/gun.ts';
import { couldEat } from '../rules/hunger.ts';
import { bayOf } from '../rules/loads.ts';
import type { Supply } from '../rules/map-file.ts';
import { isWithin, nearest } from '../rules/world.ts';
import type { Scene } from './perception.ts';

export interface Objective {
  to: Spot;
  /** The distance at which it counts as having arrived. */
  metres: number;
  use?: UseOffer;
  call?: CallOffer;
}

export type Strategy = (scene: Scene) => Objective;

/** It gives an objective only while it applies. */
export type Urge = (scene: Scene) => Objective | undefined;

const HELP_METRES = 45;
const STRAGGLER_METRES = 25;

export const home = ({ site }: Scene): Objective => ({ to: { x: site.x, z: site.z + 1.5 }, metres: 3 });

export const freeAFriend: Urge = ({ own, friends }) => {
  const held = nearest(
    friends.filter(({ holders }) => holders > 0),
    own,
  );
  return held && own.rounds > 0 && flatDistance(held, own) < STRAGGLER_METRES ? { to: held, metres: 6 } : undefined;
};

export const deliver: Urge = ({ me, site }) => me.load && { to: bayOf(site, me.load), metres: 1 };

export const restock: Urge = (scene) => {
  const { own, me, shelter, tuning, isEscape, isHome } = scene;
  const isDry = (own.rounds === 0 || isHome) && roundsDue(own, shelter, tuning, isEscape) > 0;
  const isFamished = isEscape && me.fullness < 30 && couldEat(me, shelter, tuning);
  const hasDoctor =
    shelter.medicine > 0 && scene.friends.some(({ role, spirit }) => role === 'doctor' && spirit === 'steady');
  return isDry || isFamished || (me.health < 50 && hasDoctor) ? home(scene) : undefined;
};

export const bringBack: Urge = ({ view, own, friends }) => {
  const reach = view.isLeaving ? STRAGGLER_METRES / 2 : HELP_METRES;
  const broken = nearest(friends.filter(isBroken), own);
  return broken && flatDistance(broken, own) < reach ? { to: broken, metres: 2, use: 'comfort' } : undefined;
};

function sourceOf(supply: Supply, { view, town, own, isEscape }: Scene): Objective | undefined {
  const shops = town.map.shops.filter((shop, index) => shop.supply === supply && (!isEscape || view.shops[index]! > 0));
  const to = nearest([...shops, ...view.loads.filter((load) => load.supply === supply)], own);
  return to && { to, metres: 1.5, use: flatDistance(to, own) < 2 ? 'take' : undefined };
}

export const fetch: Urge = (scene) => {
  const { shelter, tuning, skill, isEscape, friends } = scene;
  if (shelter.shield < tuning.shield.max * skill.fuelShare) return sourceOf('fuel', scene);
  const lacking = (['ammo', 'food'] as const).find(
    (supply) =>
      isEscape &&
      shelter[supply] <= (supply === 'ammo' ? skill.spareRounds : 0) &&
      !friends.some(({ job, load }) => (load ?? job) === supply),
  );
  return lacking && sourceOf(lacking, scene);
};

/** Every zombie that is left alone grows faster, and is still there when the group runs for the bus. */
export const hunt: Urge = ({ view, own, site, town, shelter, skill, tuning, isEscape, isHome }) => {
  if (!isEscape || own.rounds === 0 || shelter.ammo < tuning.gun.rounds) return undefined;
  const to = nearest(
    view.zombies.filter((zombie) => flatDistance(zombie, site) < skill.huntMetres),
    own,
  );
  if (!to) return undefined;
  if (isHome && !isWithin(site, to)) return { to: site.outsideGate, metres: 0 };
  return town.clearance.isClear(own, to)
    ? { to, metres: skill.shootMetres - 2 }
    : { to: nearest(town.wanderSpots, to) ?? site.outsideGate, metres: 1 };
};

/**
 * In `classic` rounds are free, so it goes after every zombie in sight, and first after those that chase someone. It
 * leaves the shelter to shoot, which spares the shield.
 */
export const thinOut: Urge = ({ view, own, site, skill, isEscape, isHome }) => {
  if (isEscape || own.rounds === 0 || skill.huntMetres === 0) return undefined;
  const chasers = view.zombies.filter(({ prey }) => prey !== undefined);
  const to = nearest(chasers.length ? chasers : view.zombies, own);
  return to && { to, metres: isHome && !isWithin(site, to) ? 2 : skill.shootMetres - 3 };
};

export const escort: Urge = ({ own, friends, site }) => {
  const charge = nearest(
    friends.filter((friend) => friend.role === 'scavenger' && !isWithin(site, friend)),
    own,
  );
  return charge && own.rounds > 0 ? { to: charge, metres: 3.5 } : undefined;
};
