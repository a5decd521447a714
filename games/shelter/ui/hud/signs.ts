// The icon, colour and word for each thing that the HUD speaks of.
import { element, icon, setStyle } from '../../../../src/kit/hud/elements.ts';
import { CLAW_SLASHES, RUN } from '../../../../src/kit/hud/icons.ts';
import type { Supply } from '../../rules/map-file.ts';
import type { Role } from '../../rules/state.ts';
import type { ActionId } from '../../rules/words.ts';
import * as icons from '../icons.ts';

export interface Sign {
  path: string;
  colour: string;
}

const [RED, BLUE, GREEN, PLUM, PINK, AMBER] = ['#e62e45', '#2f7df0', '#12a065', '#7a52c7', '#d6246e', '#e8860c'];

export const SIGNS = {
  fuel: { path: icons.JERRYCAN, colour: AMBER },
  ammo: { path: icons.BULLETS, colour: '#66802a' },
  food: { path: icons.CHICKEN_LEG, colour: '#c2571d' },
  medicine: { path: icons.FIRST_AID_KIT, colour: '#0c9c9c' },
  health: { path: icons.HEARTS, colour: RED },
  despair: { path: icons.BROKEN_HEART, colour: PLUM },
  gate: { path: icons.OPEN_GATE, colour: PLUM },
  home: { path: icons.HOUSE, colour: '#0f9fc7' },
  bus: { path: icons.BUS, colour: AMBER },
  run: { path: RUN, colour: RED },
  wait: { path: icons.HOURGLASS, colour: PLUM },
  rest: { path: icons.COFFEE_CUP, colour: GREEN },
  shoot: { path: icons.CROSSHAIR, colour: RED },
  guard: { path: icons.CHECKED_SHIELD, colour: BLUE },
  call: { path: icons.MEGAPHONE, colour: BLUE },
  rations: { path: icons.CHECKLIST, colour: BLUE },
  danger: { path: icons.HAZARD_SIGN, colour: RED },
  friend: { path: icons.SHAKING_HANDS, colour: GREEN },
  grave: { path: icons.HASTY_GRAVE, colour: '#66527f' },
  wave: { path: icons.RAISE_ZOMBIE, colour: GREEN },
  brains: { path: icons.BRAIN, colour: PINK },
  grab: { path: icons.GRAB, colour: PINK },
  claw: { path: CLAW_SLASHES, colour: PINK },
  walk: { path: icons.FOOTPRINT, colour: PLUM },
  mind: { path: icons.LIGHT_BULB, colour: AMBER },
} satisfies Record<string, Sign>;

export const ACTION_SIGNS: Record<ActionId, Sign> = {
  openGate: SIGNS.gate,
  goOut: SIGNS.walk,
  goIn: SIGNS.home,
  runAway: SIGNS.run,
  takeFuel: SIGNS.fuel,
  takeAmmo: SIGNS.ammo,
  takeFood: SIGNS.food,
  takeMedicine: SIGNS.medicine,
  bringFuel: SIGNS.fuel,
  bringAmmo: SIGNS.ammo,
  bringFood: SIGNS.food,
  bringMedicine: SIGNS.medicine,
  sitTight: SIGNS.danger,
  eat: SIGNS.food,
  awaitDoctor: SIGNS.wait,
  rest: SIGNS.rest,
  shoot: SIGNS.shoot,
  shootThrough: SIGNS.shoot,
  shootFree: SIGNS.shoot,
  reload: SIGNS.ammo,
  follow: SIGNS.guard,
  standGuard: SIGNS.guard,
  giveJobs: SIGNS.call,
  setRations: SIGNS.rations,
  takeKit: SIGNS.medicine,
  treat: SIGNS.medicine,
  board: SIGNS.bus,
  hide: SIGNS.wait,
  flee: SIGNS.despair,
  walkToHorde: SIGNS.despair,
  bite: SIGNS.brains,
  barge: SIGNS.gate,
  grab: SIGNS.grab,
  chew: SIGNS.brains,
  claw: SIGNS.claw,
  prowl: SIGNS.walk,
  wander: SIGNS.walk,
};

export const ROLE_SIGNS: Record<Role, { word: string; colour: string }> = {
  player: { word: 'Player', colour: '#ff7d88' },
  scavenger: { word: 'Scavenger', colour: '#c9a6ff' },
  defender: { word: 'Defender', colour: '#8fc8ff' },
  leader: { word: 'Leader', colour: '#ffd83c' },
  doctor: { word: 'Doctor', colour: '#8ff0d4' },
};

export const SHOP_WORDS: Record<Supply, string> = {
  fuel: 'gas station',
  ammo: 'gun shop',
  food: 'grocery',
  medicine: 'pharmacy',
};

function tinted<Part extends HTMLElement>(part: Part, colour: string): Part {
  setStyle(part, '--colour', colour);
  return part;
}

/** The icon in its colour. */
export const glyph = ({ path, colour }: Sign): HTMLElement =>
  tinted(element('span', 'shelter-glyph', icon(path)), colour);

/** The icon in white, on a disc of its colour. */
export const badge = ({ path, colour }: Sign): HTMLElement => tinted(element('span', 'hud-badge', icon(path)), colour);

export function face(address: string, role: Role | undefined): HTMLElement {
  const picture = Object.assign(element('img', 'shelter-face'), { src: address, alt: '', draggable: false });
  return tinted(picture, role ? ROLE_SIGNS[role].colour : '#b7ec8a');
}
