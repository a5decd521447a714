// Faces and weapons as small SVG drawings, for a phone without WebGL. Skin and hair match the figures on the television.
import { chosen, colouringOf } from '../../../undead/figures/colouring.ts';
import { WEAPON_KINDS, WEAPONS, type WeaponKind } from '../../rules/weapons.ts';
import type { CardPictures } from '../ui-state.ts';

const INK = '#2b1747';
const [STEEL, IRON, WOOD, PINE, RED, ORANGE] = ['#e4eaff', '#7d78b0', '#a8642c', '#f0c888', '#f0384c', '#ff8a2c'];

/** On a grid of 24. A shape with no colour is a line. */
type Shape = readonly [path: string, fill?: string];

function pictureOf(shapes: readonly Shape[], transform = ''): string {
  const paths = shapes.map(([path, fill = 'none']) => `<path d="${path}" fill="${fill}"/>`).join('');
  const style = `stroke="${INK}" stroke-linejoin="round" stroke-linecap="round" transform="${transform}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><g ${style}>${paths}</g></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

const FRINGE = 'M4 13C2 1 22 1 20 13L17 8Q12 11 7 8Z';
/** In the order of the figures' hairdos: a fringe, a bun, curls and spikes. */
const HAIRDOS = [
  FRINGE,
  `M9 5a3 3 0 1 1 6 0Z${FRINGE}`,
  'M4 13a3 3 0 0 1 0-6 3.5 3.5 0 0 1 5-3 4 4 0 0 1 6 0 3.5 3.5 0 0 1 5 3 3 3 0 0 1 0 6L17 9H7Z',
  'M4 13 3 5 7 6 8 2 12 4 16 2 17 6 21 5 20 13 17 9H7Z',
];
const HATS: Record<string, Shape[]> = {
  nurse: [
    ['M5 9 4.5 3H19.5L19 9Z', '#f4f8ff'],
    ['M11 4h2v1h1v2h-1v1h-2V7h-1V5h1Z', '#18c8a0'],
  ],
  courier: [
    ['M4 10C4 0 20 0 20 10Z', '#9a68f5'],
    ['M4 8H20v2H4Z', '#dcc4ff'],
  ],
};
const EYES = 'M9 12.5v1.5M15 12.5v1.5';
const FEATURES: Record<string, Shape[]> = {
  calm: [[`${EYES}M10 17q2 1.3 4 0`]],
  happy: [[EYES], ['M9.5 16h5c0 4-5 4-5 0Z', '#fff']],
  despairing: [[`${EYES}M10 18q2-2 4 0`]],
  turned: [
    ['M7 13a2 2 0 1 0 0-.1ZM13.5 13.5a1.5 1.5 0 1 0 0-.1ZM9 17h6v2H9Z', '#fff'],
    ['M9 13v.1M15 13.5v.1M12 17v2'],
  ],
};

function faceOf(seed: number, mood: string, calling?: string): string {
  const { skin, green, hair, shirt, rags } = colouringOf(seed);
  const isTurned = mood === 'turned';
  const top: Shape[] = calling
    ? (HATS[calling] ?? [[chosen(HAIRDOS, seed, 4), hair]])
    : [['M9 8l5-1M10.5 6.5v2M12.5 6v2']];
  return pictureOf([
    ['M3 26C3 17 21 17 21 26Z', isTurned ? rags : shirt],
    ['M4.5 13a7.5 7.5 0 1 0 0-.1Z', isTurned ? green : skin],
    ...top,
    ...(FEATURES[mood] ?? FEATURES.calm!),
  ]);
}

const bar = (from: number, to: number, fill: string, thickness = 2.5, y = 12): Shape => [
  `M${from} ${y - thickness / 2}H${to}v${thickness}H${from}Z`,
  fill,
];
const butt = (fill: string): Shape => ['M5 11H10L8.5 19H3.5Z', fill];

/** Each points to the right, and is then tilted. */
const WEAPON_SHAPES: Record<WeaponKind, Shape[]> = {
  knife: [bar(2, 9, WOOD, 3), ['M9 10H23Q19 16 9 15Z', STEEL]],
  machete: [bar(0, 6, '#2f8a60', 3), ['M6 10H25Q23 17 17 15L6 14Z', STEEL], bar(5, 7, '#ffc93c', 7)],
  spear: [bar(0, 19, '#48b8e8', 2), ['M17 12 19 9 26 12 19 15Z', STEEL], bar(-1, 3, '#fff', 5)],
  cricketBat: [bar(0, 9, RED), bar(9, 23, PINE, 5.5), bar(11, 14, '#3a6cf0', 5.5)],
  crowbar: [['M0 11H19C26 11 26 20 18 19V16.5C22 17 22 13.5 19 13.5H2Z', RED]],
  fireAxe: [bar(0, 22, PINE), ['M16 9 18 5 20 9V15H16Z', RED], ['M16 15H20L22 20H14Z', STEEL]],
  sledgehammer: [bar(0, 17, WOOD), bar(15, 22, IRON, 13), bar(15, 22, '#ffc93c', 3)],
  chainsaw: [
    ['M9 10H23a2.5 2.5 0 0 1 0 5H9Z', STEEL],
    ['M13 8.5v1M17 8.5v1M21 8.5v1M13 15v1.5M17 15v1.5M21 15v1.5M3 8c0-5 6-5 6 0'],
    bar(1, 11, ORANGE, 8),
  ],
  dynamite: [
    bar(3, 17, RED, 10),
    ['M3 10.3H17M3 13.7H17M17 12H21'],
    bar(8, 11, INK, 10),
    ['M19 12 22 9 25 12 22 15Z', '#ffc93c'],
  ],
  pistol: [butt(WOOD), bar(4, 21, IRON, 4.5, 10)],
  flareGun: [butt(RED), bar(4, 18, ORANGE, 5.5, 10), bar(17, 21, '#fff', 7.5, 10)],
  nailGun: [butt(IRON), bar(13, 16, IRON, 8, 16), bar(16, 23, STEEL, 2, 10), bar(4, 18, '#ffd83c', 7, 10)],
  shotgun: [bar(8, 25, IRON, 2, 10), bar(8, 25, IRON, 2), ['M0 11 9 9.5V13L0 16ZM13 13h6v2h-6Z', WOOD]],
  crossbow: [
    ['M14 2 7 12 14 22'],
    bar(1, 20, WOOD, 3),
    ['M14 2Q26 12 14 22Q20 12 14 2Z', '#2fb8b0'],
    ['M20 10 25 12 20 14Z', STEEL],
  ],
};

export const FLAT_PICTURES: CardPictures = {
  person: ({ look, calling }, mood) => faceOf(look, mood, calling),
  zombie: ({ look }) => faceOf(look, 'turned'),
  weapon: (type) =>
    pictureOf(WEAPON_SHAPES[WEAPON_KINDS.find((kind) => WEAPONS[kind].type === type)!], 'rotate(-35 12 12)'),
};
