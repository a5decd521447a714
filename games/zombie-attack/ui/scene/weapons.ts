// The weapons' models and attack styles, and which of them a weapon of any name gets.
import type { Paint } from '../../../../src/kit/toon/batch.ts';
import type { Model } from '../../../../src/kit/toon/model.ts';
import { times } from '../../../../src/kit/toon/shapes.ts';
import type { Prop } from '../../../undead/figures/figures.ts';
import { DARK, GOLD, RED, WOOD } from '../../../undead/town/palette.ts';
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

const LIT = { glow: 0.45 };
const CUT = { ...LIT, bevel: 0.025 };
const BLADE = ['#ffffff', '#9aa4d0'] as const;
const IRON = ['#565088', '#aaa8d8'] as const;
const ORANGE = ['#f0601c', '#ffa03c'] as const;
const PINE = ['#d8a060', '#ffe0a0'] as const;

const rod = (model: Model, paint: Paint, from: number, to: number, radius: number, y = 0): Model =>
  model.cylinder(paint, [0, y, (from + to) / 2], [radius, radius, to - from], {
    ...{ ...LIT, sides: 8 },
    turn: [Math.PI / 2, 0, 0],
  });

const butt = (model: Model, paint: Paint): Model =>
  model.box(paint, [0, -0.03, -0.02], [0.13, 0.36, 0.17], { ...CUT, turn: [0.3, 0, 0] });

const blade = (model: Model, from: number, length: number, width: number): Model =>
  model.lathe(
    '#e4eaff',
    [0, -width * 0.2, from],
    [
      [0, 0],
      [width * 0.8, 0.01],
      [width, length * 0.68],
      [0, length],
    ],
    { ...LIT, gloss: 0.5, sides: 4, turn: [Math.PI / 2, 0, 0], scale: [0.3, 1, 1] },
  );

/** The models of the weapons. Each is built round its grip, pointing along +z, and is larger than life. */
export const WEAPON_PROPS: Record<WeaponKind, Prop> = {
  knife: (model) => blade(rod(model, WOOD, -0.18, 0.18, 0.06), 0.18, 0.62, 0.12),
  machete(model) {
    rod(model, '#2f8a60', -0.2, 0.18, 0.065).box(GOLD, [0, 0, 0.19], [0.1, 0.3, 0.06], CUT);
    blade(model, 0.2, 1.05, 0.17);
  },
  spear(model) {
    rod(rod(model, '#48b8e8', -0.55, 1.05, 0.045), '#c8c0dc', 0.85, 1.08, 0.075);
    blade(model, 1.05, 0.5, 0.11);
    times(3, (tuft) => model.ball('#fff3e0', [0, (tuft - 1) * 0.1, -0.65], [0.08, 0.07, 0.2], LIT));
  },
  cricketBat(model) {
    rod(model, RED, -0.18, 0.34, 0.055).box(PINE, [0, 0, 0.76], [0.11, 0.3, 0.9], { ...LIT, bevel: 0.05 });
    model.box('#3a6cf0', [0, 0, 0.52], [0.125, 0.2, 0.16], { ...LIT, ink: 0 });
  },
  crowbar(model) {
    rod(model, RED, -0.3, 0.92, 0.055).box(BLADE, [0, 0.03, -0.38], [0.1, 0.07, 0.22], { ...CUT, turn: [0.4, 0, 0] });
    model.group({ at: [0, -0.17, 0.92], turn: [0, Math.PI / 2, 0] }, () =>
      model.ring(IRON, [0, 0, 0], 0.17, 0.055, { ...LIT, arc: Math.PI, turn: [0, 0, Math.PI / 2] }),
    );
  },
  fireAxe(model) {
    rod(model, PINE, -0.25, 1.1, 0.055).box(RED, [0, -0.1, 0.92], [0.12, 0.46, 0.28], CUT);
    model.box(BLADE, [0, -0.38, 0.92], [0.07, 0.17, 0.42], CUT);
    model.cylinder(RED, [0, 0.26, 0.92], [0.1, 0, 0.28], { ...LIT, sides: 4 });
  },
  sledgehammer(model) {
    rod(model, WOOD, -0.3, 1.1, 0.06).box(IRON, [0, 0, 1.05], [0.36, 0.7, 0.38], { ...LIT, bevel: 0.07 });
    model.box(GOLD, [0, 0, 1.05], [0.38, 0.14, 0.4], { ...LIT, ink: 0 });
  },
  chainsaw(model) {
    model.box(ORANGE, [0, 0, 0.15], [0.3, 0.42, 0.56], { ...LIT, bevel: 0.07 });
    model.ring(DARK, [0, 0.2, 0.12], 0.18, 0.04, { arc: Math.PI, turn: [0, Math.PI / 2, 0] });
    model.box(BLADE, [0, -0.03, 0.85], [0.07, 0.24, 0.95], CUT);
    times(10, (tooth) =>
      model.box(DARK, [0, tooth % 2 ? 0.1 : -0.16, 0.5 + tooth * 0.085], [0.04, 0.09, 0.09], {
        turn: [0.8, 0, 0],
        ink: 0,
      }),
    );
  },
  dynamite(model) {
    for (const y of [-0.12, 0, 0.12]) rod(model, RED, -0.12, 0.5, 0.085, y);
    rod(model.box(DARK, [0, 0, 0.22], [0.19, 0.43, 0.1]), '#fff3e0', 0.5, 0.7, 0.02);
    model.star(GOLD, [0, 0, 0.76], 0.13, { glow: 1, turn: [0, Math.PI / 2, 0] });
  },
  pistol: (model) => butt(model, WOOD).box(IRON, [0, 0.17, 0.22], [0.14, 0.18, 0.66], CUT),
  flareGun: (model) => rod(rod(butt(model, RED), ORANGE, -0.08, 0.5, 0.12, 0.19), '#fff3e0', 0.46, 0.58, 0.15, 0.19),
  nailGun(model) {
    butt(model, DARK).box(['#f0a020', '#ffe050'], [0, 0.22, 0.15], [0.2, 0.28, 0.58], { ...LIT, bevel: 0.06 });
    rod(model, BLADE, 0.4, 0.68, 0.04, 0.22).box(IRON, [0, -0.06, 0.33], [0.08, 0.42, 0.1], CUT);
  },
  shotgun(model) {
    for (const y of [0.08, 0.18]) rod(model, IRON, 0.1, 1.15, 0.058, y);
    model.box(WOOD, [0, 0.02, -0.15], [0.15, 0.26, 0.6], { ...CUT, turn: [-0.25, 0, 0] });
    model.box(WOOD, [0, 0.02, 0.52], [0.16, 0.14, 0.4], CUT);
  },
  crossbow(model) {
    butt(model, WOOD).box(WOOD, [0, 0.1, 0.28], [0.12, 0.14, 0.95], CUT);
    // The bow stands upright, since a level one would be a line from the side.
    model.group({ at: [0, 0.1, 0.28], turn: [0, Math.PI / 2, 0] }, () =>
      model.ring('#2fb8b0', [0, 0, 0], 0.42, 0.045, { ...LIT, arc: Math.PI, turn: [0, 0, Math.PI / 2] }),
    );
    model.box('#fff3e0', [0, 0.1, 0.28], [0.025, 0.84, 0.025], LIT);
    blade(rod(model, '#fff3e0', 0.2, 0.85, 0.025, 0.2), 0.8, 0.24, 0.08);
  },
};
