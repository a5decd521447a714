// Which model stands for a weapon of any name, and how it is used.
import { WEAPON_KINDS, WEAPONS, type WeaponKind } from '../../rules/weapons.ts';

export type Attack = 'punch' | 'swing' | 'slash' | 'thrust' | 'saw' | 'shot' | 'dart' | 'blast';

const ATTACKS: Record<WeaponKind, Attack> = {
  knife: 'slash',
  flareGun: 'shot',
  nailGun: 'dart',
  pistol: 'shot',
  cricketBat: 'swing',
  crossbow: 'dart',
  dynamite: 'blast',
  crowbar: 'swing',
  machete: 'slash',
  spear: 'thrust',
  shotgun: 'shot',
  fireAxe: 'slash',
  chainsaw: 'saw',
  sledgehammer: 'swing',
};

/** Matches the weapon names that designers type. */
const NAME_PATTERNS: readonly [RegExp, WeaponKind][] = [
  [/pistol|revolver|handgun/, 'pistol'],
  [/gun|rifle|musket|cannon/, 'shotgun'],
  [/bow|sling/, 'crossbow'],
  [/bomb|grenade|molotov/, 'dynamite'],
  [/knife|dagger|shiv/, 'knife'],
  [/sword|katana|blade|sabre|cleaver/, 'machete'],
  [/axe|hatchet/, 'fireAxe'],
  [/saw/, 'chainsaw'],
  [/hammer|mallet|mace/, 'sledgehammer'],
  [/spear|pike|fork|lance|mop/, 'spear'],
  [/bar|pipe|wrench|iron/, 'crowbar'],
];

export function kindOf(type: string): WeaponKind {
  const name = type.toLowerCase();
  const own = WEAPON_KINDS.find((kind) => WEAPONS[kind].type === name);
  return own ?? NAME_PATTERNS.find(([pattern]) => pattern.test(name))?.[1] ?? 'cricketBat';
}

/** A blow looks like the strongest weapon in it. */
export function attackWith(weapons: readonly { type: string; damageBonus: number }[]): Attack {
  const [strongest] = weapons.toSorted((one, other) => other.damageBonus - one.damageBonus);
  return strongest ? ATTACKS[kindOf(strongest.type)] : 'punch';
}
