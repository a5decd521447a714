// The weapons of last-stand. Their numbers are in the tuning.
import type { Weapon } from './combat/scenario.ts';
import type { Tuning } from './tuning.ts';

export type WeaponKind = keyof Tuning['weapons'];

export const WEAPONS: Readonly<Record<WeaponKind, { type: string; about: string }>> = {
  knife: { type: 'kitchen knife', about: 'Fits any hand, and keeps its edge.' },
  flareGun: { type: 'flare gun', about: 'One bright idea. Anyone can have it.' },
  nailGun: { type: 'nail gun', about: 'Light, quick and bad for the woodwork.' },
  pistol: { type: 'pistol', about: 'Count your shots.' },
  cricketBat: { type: 'cricket bat', about: 'Good for a long innings.' },
  crossbow: { type: 'crossbow', about: 'Few bolts, but each one tells.' },
  dynamite: { type: 'dynamite', about: 'Do not waste it on a small one.' },
  crowbar: { type: 'crowbar', about: 'It will outlast you.' },
  machete: { type: 'machete', about: 'Clears a path, for a while.' },
  spear: { type: 'spear', about: 'A mop, a knife and a lot of tape.' },
  shotgun: { type: 'shotgun', about: 'Both barrels, then nothing.' },
  fireAxe: { type: 'fire axe', about: 'In case of emergency, break zombie.' },
  chainsaw: { type: 'chainsaw', about: 'Heavy, loud and nearly out of fuel.' },
  sledgehammer: { type: 'sledgehammer', about: 'Superb, if anyone can lift it.' },
};

export const WEAPON_KINDS = Object.keys(WEAPONS) as WeaponKind[];

/** One weapon in a run. `uses` is how many it has left. */
export interface Item extends Weapon {
  id: number;
  kind: WeaponKind;
}

export const makeItem = (id: number, kind: WeaponKind, { weapons }: Tuning): Item => ({
  id,
  kind,
  type: WEAPONS[kind].type,
  ...weapons[kind],
});
