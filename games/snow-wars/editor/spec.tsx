// A field in the map editor.
import type { JSX } from 'preact';
import type { EditorSpec, Kind, Thing } from '../../../src/kit/editor-spec.ts';
import { Badge, Caption, Fir, Icon, INK, inWords, Slab, Stripe } from '../../../src/kit/plan-art.tsx';
import { fileSchema } from '../rules/map-file.ts';
import { PROP_PIECES, type PropKind } from '../rules/props.ts';
import { IGLOO, SNOWMAN } from '../ui/hud/icons.ts';

/** Each has its rim, and then its middle. */
const PATCHES = { water: ['#1a5fc0', '#2f86ff'], ice: ['#5fcdf7', '#a8f2ff'], stone: ['#8f88ad', '#b4aec8'] };

const PAINTS: Record<PropKind, string> = {
  pine: '#1fa37a',
  rock: '#9a96c4',
  boulder: '#7f7aab',
  wall: '#fff',
  iceBlock: '#7fe0ff',
  logs: '#a8703f',
  igloo: '#fff',
  cabin: '#e2564f',
  greatTree: '#22c06a',
  bridge: '#c98a58',
  lookout: '#b4aec8',
  archway: '#a05cf5',
  lamp: '#ffc93c',
  stall: '#ff6fc0',
  clockTower: '#c4b1b7',
  lighthouse: '#f5424f',
  ship: '#b07a48',
  crystal: '#c9a0ff',
  blossom: '#ffb0d4',
  windmill: '#f0c890',
};

function drawProp(kind: PropKind): JSX.Element {
  const pieces = PROP_PIECES[kind];
  if (kind === 'pine' || kind === 'greatTree') return <Fir radius={pieces[0].width * 0.58} fill={PAINTS[kind]} />;
  return (
    <>
      {pieces.map(({ form, x, y, z, width, depth }) => {
        const fill = y ? `${PAINTS[kind]}55` : PAINTS[kind];
        return <Slab key={`${x} ${z} ${depth}`} {...{ x, z, width, depth, fill }} isRound={form === 'cylinder'} />;
      })}
      {kind === 'igloo' && <Icon path={IGLOO} size={2.8} />}
    </>
  );
}

function propKind(kind: PropKind): Kind {
  const width = Math.max(...PROP_PIECES[kind].map((piece) => Math.abs(piece.x) * 2 + piece.width));
  const size = [width, PROP_PIECES[kind][0].depth] as const;
  const isSingle = kind === 'archway';
  return { name: inWords(kind), list: 'props', is: { kind }, size, isSingle, draw: () => drawProp(kind) };
}

const patchKind = ([kind, [rim, middle]]: [string, string[]]): Kind => ({
  name: inWords(kind),
  list: 'patches',
  is: { kind },
  fresh: { radius: 2.5, to: { x: 3, z: 0 } },
  isGround: true,
  draw: (thing) => (
    <>
      <Stripe thing={thing} width={thing.radius! * 2} colour={rim!} />
      <Stripe thing={thing} width={thing.radius! * 2 - 0.7} colour={middle!} />
    </>
  ),
});

const drawHill = ({ radius, height }: Thing): JSX.Element => (
  <>
    {[1, 0.7, 0.4].map((part) => (
      <circle key={part} r={radius! * part} fill="#fff" fill-opacity=".4" stroke="#9fb0ee" stroke-width=".1" />
    ))}
    <Caption text={`↑ ${height} m`} size={1} z={radius! * 0.3} />
  </>
);

const drawBase = (): JSX.Element => (
  <>
    <circle r="4.6" fill="#ffc93c44" stroke={INK} stroke-width=".15" stroke-dasharray=".6 .45" />
    <Badge path={SNOWMAN} size={4} fill="#ffc93c" />
  </>
);

const drawPresent = (): JSX.Element => (
  <>
    <Slab width={1.5} depth={1.5} fill="#f5424f" />
    <path d="M-.7 0H.7M0 -.7V.7" stroke="#ffc93c" stroke-width=".32" />
  </>
);

export const editorSpec: EditorSpec = {
  fileSchema,
  starter: {
    ...{ format: 1, game: 'snow-wars', name: 'New field', width: 48, depth: 32, isTwinned: true },
    bases: [{ x: -18, z: 0 }],
    hills: [{ x: -8, z: -9, radius: 7, height: 1.5 }],
    props: [
      { kind: 'wall', x: -9, z: 2, turn: 90 },
      { kind: 'pine', x: -13, z: 10 },
    ],
    presents: [{ x: 0, z: 0 }],
  },
  kinds: [
    { name: 'Hill', list: 'hills', fresh: { radius: 6, height: 2 }, isGround: true, draw: drawHill },
    ...Object.entries(PATCHES).map(patchKind),
    { name: 'Base', list: 'bases', size: [4, 4], draw: drawBase },
    ...(Object.keys(PROP_PIECES) as PropKind[]).map(propKind),
    { name: 'Present', list: 'presents', size: [1.5, 1.5], draw: drawPresent },
  ],
  labels: { isTwinned: 'Twin everything' },
  grid: 0.5,
  symmetry: 'turn',
  isTwinned: ({ isTwinned }) => isTwinned === true,
  drawGround: ({ width, depth }) => <rect width={width} height={depth} fill="#dbe3fd" />,
};
