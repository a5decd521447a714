// The pictures of the printed kit, each drawn once and used by name. They must read in black and white, so Atlantis
// is round and dark, El Dorado is six-sided and light, and the ground takes little ink.
import { UNIT_TYPES, type UnitType } from '../rules/units.ts';
import { ICON_SIZE, SIDE_ICONS, UNIT_ICONS } from './icons.ts';
import { repeat, rounded } from './paper.ts';

export const INK = '#2a1747';
const EDGE = `stroke="${INK}" stroke-width="2" stroke-linejoin="round" stroke-linecap="round"`;
const DASHED = `${EDGE} stroke-dasharray="4 4"`;

/** A picture is drawn about its centre, on a square of this size. */
const SQUARE = 60;

export const COLOURS = [
  { fill: '#0b7f94', glyph: '#fff', pale: '#ddf6f3' },
  { fill: '#ffd04d', glyph: '#4a1d0c', pale: '#fff5d6' },
] as const;

const SHAPES = ['M-28 0a28 28 0 1 0 56 0a28 28 0 1 0 -56 0Z', 'M0 -29L26 -15V15L0 29L-26 15V-15Z'];
const FLAME = 'M0 0C-17 0 -18 -16 -10 -25C-9 -20 -7 -19 -5 -19C-7 -28 -2 -35 4 -39C3 -29 15 -25 15 -13C15 -5 9 0 0 0Z';
const FLAME_HEART = 'M0 -3C-9 -3 -8 -12 1 -21C1 -14 8 -13 7 -8Q6 -3 0 -3Z';

type Scenery = 'crack' | 'weeds' | 'rubble' | 'torch' | 'block' | 'block-start' | 'respawn' | `ruin-${number}`;
type OfSide = `${'base' | 'emblem' | 'flame' | 'lit' | UnitType | `${UnitType}-start`}-${number}`;
export type Picture = Scenery | OfSide;

const glyph = (icon: string, size: number, colour: string, y = 0): string =>
  `<use href="#icon-${icon}" fill="${colour}" transform="translate(${-size / 2} ${y - size / 2}) scale(${size / ICON_SIZE})"/>`;

const flame = (outer: string, heart: string, y: number, scale: number): string =>
  `<g transform="translate(0 ${y}) scale(${scale})"><path d="${FLAME}" fill="${outer}"/><path d="${FLAME_HEART}" fill="${heart}"/></g>`;

const RUIN_OUTLINES = [
  'M-25 26V-19l8 -7l6 8l8 -4l4 9l9 2l4 -8l11 9V26Z',
  'M-25 26V-9l9 -6l5 5l5 -12l8 3l5 -8l18 4V26Z',
  'M-25 26V-19l12 -8l4 13l8 5l7 -7l3 -10l16 7V26Z',
];
export const RUINS = RUIN_OUTLINES.length;

const ruin = (outline: string, variant: number): string =>
  `<rect x="-30" y="-30" width="60" height="60" fill="#b9b0d2"/><path d="${outline}" fill="#554b88" ${EDGE}/>
  ${repeat(6, (index) => `<rect x="${-19 + (index % 3) * 14}" y="${-5 + Math.floor(index / 3) * 13}" width="8" height="9" rx="1.5" fill="${(index + variant) % 4 ? INK : '#ffc9a3'}"/>`)}
  <path d="M-27 27l5 -8l8 3l4 -3l6 8ZM9 27l5 -7l7 1l6 6Z" fill="#958cb8" ${EDGE}/>`;

const arrows = (colour: string): string =>
  repeat(4, (index) => `<path d="M0 -19l7 8h-14Z" fill="${colour}" transform="rotate(${index * 90})"/>`);

const SCENERY: Record<string, string> = {
  crack: '<path d="M-26 -12l10 5l5 -6l9 12l11 2m-11 -2l-3 10" fill="none" stroke="#ddd0d8" stroke-width="1.5"/>',
  weeds: '<path d="M12 20l-5 -10l6 4l3 -10l3 10l6 -5l-3 11Z" fill="#cfe0bd"/>',
  rubble: '<path d="M-20 16l3 -6l7 1l2 6ZM-6 21l2 -4l5 2v3Z" fill="#e2d7df"/>',
  ...Object.fromEntries(RUIN_OUTLINES.map((outline, variant) => [`ruin-${variant}`, ruin(outline, variant)])),
  torch: `<rect x="-30" y="-30" width="60" height="60" fill="#ddd6ea"/>
    <path d="M0 -13q-5 -4 0 -7t0 -7" fill="none" stroke="#6f6490" stroke-width="2.5" stroke-linecap="round"/>
    <path d="M-11 -3q3 -10 10 -6q7 -5 12 6Z" fill="#4a3a5c" ${EDGE}/>
    <path d="M-5 8V18L-14 25H14L5 18V8Z" fill="#6f6490" ${EDGE}/><path d="M-18 -3H18Q16 12 0 12T-18 -3Z" fill="#fff" ${EDGE}/>`,
  block: `<rect x="-28" y="-28" width="56" height="56" rx="3" fill="#ef6a48" ${EDGE}/>
    <rect x="-23" y="-23" width="46" height="46" rx="3" fill="none" stroke="#fff3dc" stroke-width="1.5"/>${arrows('#fff')}<circle r="4" fill="#fff"/>`,
  'block-start': `<g opacity=".6"><rect x="-22" y="-22" width="44" height="44" rx="3" fill="#ffe4da" ${DASHED}/>${arrows('#d9532f')}</g>`,
  respawn: `<circle r="24" fill="#eef8e2" ${EDGE}/><circle r="19" fill="none" stroke="#4c7f36" stroke-width="2" stroke-dasharray="6 3.95"/>
    <path d="M0 -14l4 10l10 4l-10 4l-4 10l-4 -10l-10 -4l10 -4Z" fill="#4c7f36"/>`,
};

function picturesOf(side: number): [string, string][] {
  const { fill, glyph: colour, pale } = COLOURS[side]!;
  const shape = (paint: string): string => `<path d="${SHAPES[side]}" ${paint}/>`;
  const disc = `${shape(`fill="${fill}" ${EDGE}`)}${shape(`fill="none" stroke="${colour}" opacity=".6" transform="scale(.88)"`)}`;
  const pictures: [string, string][] = [
    ['emblem', glyph(`side-${side}`, 52, colour)],
    [
      'base',
      `<rect x="-29" y="-29" width="58" height="58" fill="${fill}" ${EDGE}/>${glyph(`side-${side}`, 38, colour, -6)}
      <text y="24" font-size="9" style="fill:${colour}">BASE</text>`,
    ],
    ['flame', `${disc}${flame(colour, fill, 19, 1)}`],
    [
      'lit',
      `${disc}${flame(colour, fill, 2, 0.6)}<path d="M-14 3H14Q12 12 3 13V17L9 21H-9L-3 17V13Q-12 12 -14 3Z" fill="${colour}"/>`,
    ],
    ...UNIT_TYPES.flatMap((type): [string, string][] => [
      [type, `${disc}${glyph(type, 36, colour)}`],
      [
        `${type}-start`,
        `<g opacity=".55" transform="scale(.84)">${shape(`fill="${pale}" ${DASHED}`)}${glyph(type, 36, INK)}</g>`,
      ],
    ]),
  ];
  return pictures.map(([name, art]) => [`${name}-${side}`, art]);
}

/** Goes once into the document. */
export function pictureDefinitions(): string {
  const icons = Object.entries({ ...UNIT_ICONS, 'side-0': SIDE_ICONS[0], 'side-1': SIDE_ICONS[1] });
  const pictures = [...Object.entries(SCENERY), ...picturesOf(0), ...picturesOf(1)];
  return `<svg width="0" height="0" style="position:absolute"><defs>
    ${icons.map(([name, path]) => `<path id="icon-${name}" d="${path}"/>`).join('')}
    ${pictures.map(([name, art]) => `<g id="${name}">${art}</g>`).join('')}</defs></svg>`;
}

/** Centred on its place, and filling a square of `size`. */
export const picture = (name: Picture, x: number, y: number, size: number): string =>
  `<use href="#${name}" transform="translate(${rounded(x)} ${rounded(y)}) scale(${(size / SQUARE).toFixed(4)})"/>`;
