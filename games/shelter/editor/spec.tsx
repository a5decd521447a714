// A town in the map editor.
import type { JSX } from 'preact';
import type { EditorSpec, Kind, Thing } from '../../../src/kit/editor-spec.ts';
import { Badge, Caption, Fir, Icon, INK, inWords, Slab, Stripe } from '../../../src/kit/plan-art.tsx';
import { AMBER, CYAN, GOLD, LAMPLIGHT, RED, STEEL, STONE, WOOD } from '../../undead/town/palette.ts';
import { fileSchema, PROP_KINDS, SUPPLIES, type Supply } from '../rules/map-file.ts';
import { BUS, CABIN, GATE_WIDTH, GENERATOR, PROP_SIZES, SHELTER_RADIUS, SHOP, STORES } from '../rules/town.ts';
import * as icons from '../ui/icons.ts';

const GOODS: Record<Supply, [icon: string, colour: string]> = {
  fuel: [icons.JERRYCAN, AMBER],
  ammo: [icons.BULLETS, GOLD],
  food: [icons.CHICKEN_LEG, '#9be33c'],
  medicine: [icons.FIRST_AID_KIT, '#ff9ccb'],
};
const PAINTS = { pine: '#2f9e6a', rock: STEEL[1], car: RED[1], barrel: AMBER, lamp: LAMPLIGHT[1] };
const GATE_TURNS: Record<string, number> = { east: -90, south: 0, west: 90 };
const OPPOSITES: Record<string, string> = { east: 'west', south: 'south', west: 'east' };

const drawShelter = ({ gate, name }: Thing): JSX.Element => (
  <>
    <circle r={SHELTER_RADIUS} fill={`${CYAN}55`} stroke={CYAN} stroke-width=".6" />
    <g transform={`rotate(${GATE_TURNS[String(gate)]})`}>
      <Slab width={GATE_WIDTH} depth={1.2} z={SHELTER_RADIUS} fill={GOLD} />
    </g>
    <Slab {...CABIN} fill={WOOD[1]} />
    <Slab {...GENERATOR} fill={AMBER} />
    <Slab {...STORES} fill={STONE[1]} />
    <Caption text={String(name)} size={2} z={1.5} />
  </>
);

const shopKind = (supply: Supply): Kind => ({
  name: `${inWords(supply)} shop`,
  list: 'shops',
  is: { supply },
  fresh: { loads: 12 },
  size: [SHOP.width, 14],
  draw: ({ loads }) => (
    <>
      <Slab {...SHOP} fill={GOODS[supply][1]} />
      <Badge path={GOODS[supply][0]} size={4.4} fill="#fff7ea" />
      <Caption text={`${loads} loads`} size={1.8} z={SHOP.z} />
    </>
  ),
});

function propKind(kind: (typeof PROP_KINDS)[number]): Kind {
  const { radius, reach } = PROP_SIZES[kind];
  const [width, depth] = kind === 'pine' ? [2.6, 2.6] : [radius * 2, (radius + reach) * 2];
  const draw = (): JSX.Element =>
    kind === 'pine' ? (
      <Fir radius={width / 2} fill={PAINTS.pine} />
    ) : (
      <>
        <Slab width={width} depth={depth} fill={PAINTS[kind]} isRound={!reach} />
        {reach > 0 && <Slab width={1.4} depth={1.7} z={-0.3} fill="#bfe9ee" />}
      </>
    );
  return { name: inWords(kind), list: 'props', is: { kind }, size: [width, depth], draw };
}

const drawRoad = (thing: Thing): JSX.Element => (
  <>
    <Stripe thing={thing} width={5} colour="#3d3560" />
    <Stripe thing={thing} width={0.3} colour={STONE[1]} dash="2 2" />
  </>
);

const drawFence = (thing: Thing): JSX.Element => (
  <>
    <Stripe thing={thing} width={0.9} colour={INK} />
    <Stripe thing={thing} width={0.55} colour={STONE[1]} dash="1.6 .3" />
  </>
);

const drawHouse = ({ width = 0, depth = 0 }: Thing): JSX.Element => (
  <>
    <Slab width={width} depth={depth} fill="#b8687c" />
    <Slab width={width} depth={depth / 2} z={-depth / 4} fill="#dd8f94" />
  </>
);

const drawWater = ({ width = 0, depth = 0 }: Thing): JSX.Element => <Slab width={width} depth={depth} fill="#4aa8d8" />;

const drawBusStop = (): JSX.Element => (
  <>
    <Slab {...BUS} fill={`${GOLD}66`} />
    <Slab width={4} depth={4} fill={GOLD} />
    <Icon path={icons.BUS} size={3.2} />
  </>
);

const badge = (path: string, fill: string): Pick<Kind, 'size' | 'draw'> => ({
  size: [3.6, 3.6],
  draw: () => <Badge path={path} size={3.6} fill={fill} />,
});

const line = { to: { x: 10, z: 0 } };
const camp = { name: 'Camp', gate: 'south' };

export const editorSpec: EditorSpec = {
  fileSchema,
  starter: {
    ...{ format: 1, game: 'shelter', name: 'New town', width: 90, depth: 60 },
    shelters: [{ name: 'Home', x: -26, z: 4, gate: 'east' }],
    shops: SUPPLIES.map((supply, index) => ({ supply, x: index * 13 - 8, z: -4, loads: 20 })),
    busStop: { x: 34, z: 12 },
    graves: [-1, 1].map((side) => ({ x: side * 38, z: side * 24 })),
    roads: [{ x: -16, z: 4, to: { x: 40, z: 4 } }],
  },
  kinds: [
    { name: 'Water', list: 'waters', fresh: { width: 14, depth: 8 }, isGround: true, draw: drawWater },
    { name: 'Road', list: 'roads', fresh: line, size: [5, 0], isGround: true, draw: drawRoad },
    { name: 'House', list: 'houses', fresh: { width: 8, depth: 6 }, draw: drawHouse },
    { name: 'Fence', list: 'fences', fresh: line, size: [0.9, 0], draw: drawFence },
    { name: 'Shelter', list: 'shelters', fresh: camp, size: [14, 14], draw: drawShelter },
    ...SUPPLIES.map(shopKind),
    ...PROP_KINDS.map(propKind),
    { name: 'Grave', list: 'graves', ...badge(icons.HASTY_GRAVE, '#8fdc4a') },
    { name: 'Loner', list: 'loners', fresh: { trade: 'scavenger' }, ...badge(icons.SHAKING_HANDS, '#c4a3ff') },
    { name: 'Bus stop', list: 'busStop', size: [9, 7], isSingle: true, draw: drawBusStop },
  ],
  labels: {},
  grid: 1,
  symmetry: 'flip',
  twin: ({ list, gate }) => (list === 'shelters' ? { gate: OPPOSITES[String(gate)] } : {}),
  drawGround: ({ width, depth }) => <rect width={width} height={depth} fill="#5f7f78" />,
};
