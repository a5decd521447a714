// A stage in the map editor.
import type { JSX } from 'preact';
import type { EditorSpec, Head, Kind, Thing } from '../../../src/kit/editor-spec.ts';
import { Caption, Icon, INK, inWords, Slab, Stripe } from '../../../src/kit/plan-art.tsx';
import { fileSchema, type Room } from '../rules/map-file.ts';
import { PROP_KINDS, PROP_SIZES, type PropKind } from '../rules/props.ts';
import { BALCONY, WALL } from '../rules/stage.ts';
import { candy, FREE_MAT, GOLD } from '../ui/palette.ts';
import { PROP_ICONS } from './icons.ts';

const FLOORS: Record<Room['flooring'], string> = {
  boards: '#e9b381',
  carpet: '#d9648c',
  tiles: '#bfe9ee',
  rug: '#b596ee',
  glitter: '#ffb3dc',
  lawn: '#97d877',
  decking: '#cf9a70',
};

const drawRoom = ({ width, depth, flooring, name }: Thing): JSX.Element => (
  <>
    <Slab width={width!} depth={depth!} fill={FLOORS[flooring as Room['flooring']]} />
    <Caption text={String(name)} size={Math.min(0.6, (width! * 1.7) / String(name).length)} z={depth! / 4} />
  </>
);

const drawDeck = ({ width, depth, height }: Thing): JSX.Element => (
  <>
    <Slab width={width!} depth={depth!} fill={Number(height) < BALCONY.minHeight ? '#ffffff40' : '#7cc4ff55'} />
    <Slab width={width! - 0.3} depth={depth! - 0.3} fill="none" />
    <Caption text={`↑ ${height} m`} size={0.5} z={-depth! / 4} />
  </>
);

function drawStairs({ width = 0, depth = 0 }: Thing): JSX.Element {
  const steps = Math.ceil(depth * 2);
  const treads = Array.from({ length: steps }, (_, step) => `M${-width / 2} ${(step / steps - 0.5) * depth}h${width}`);
  return (
    <>
      <Slab width={width} depth={depth} fill="#fff1d6" />
      <path d={treads.join('')} stroke="#b98a68" stroke-width=".06" />
      <path d="M-.45 -.3L0 .45L.45 -.3Z" fill={INK} />
    </>
  );
}

const drawWall = (thing: Thing): JSX.Element => (
  <>
    <Stripe thing={thing} width={WALL.thickness + 0.1} colour={INK} />
    <Stripe thing={thing} width={WALL.thickness - 0.1} colour="#8a5cd6" />
  </>
);

function propKind(kind: PropKind, index: number): Kind {
  const { form, width, depth } = PROP_SIZES[kind];
  const fill = kind === 'pedestal' ? GOLD[1] : kind === 'vanity' ? '#fff' : candy(index);
  const ring = { fill: 'none', stroke: '#fff', 'stroke-width': 0.12, 'stroke-dasharray': '.4 .3' };
  const draw = ({ turn }: Thing, { startRadius }: Head): JSX.Element => (
    <>
      {kind === 'pedestal' && <circle r={Number(startRadius)} {...ring} />}
      {kind === 'vanity' && <Slab width={1.5} depth={0.9} z={depth / 2 + 0.65} fill={FREE_MAT} />}
      <Slab width={width} depth={depth} fill={fill} isRound={form === 'cylinder'} />
      <g transform={`rotate(${turn})`}>
        <Icon path={PROP_ICONS[kind]} size={Math.min(width, depth) * 0.72} />
      </g>
    </>
  );
  const isSingle = kind === 'pedestal';
  // The editor has a button called Mirror.
  const name = kind === 'mirror' ? 'Looking glass' : inWords(kind);
  return { name, list: 'props', is: { kind }, size: [width, depth], isSingle, draw };
}

export const editorSpec: EditorSpec = {
  fileSchema,
  starter: {
    ...{ format: 1, game: 'crown-chase', name: 'New stage', width: 24, depth: 18, startRadius: 3 },
    rooms: [{ name: 'the Floor', x: 0, z: 0, width: 24, depth: 18 }],
    props: [
      { kind: 'pedestal', x: 0, z: 0 },
      ...[-1, 1].flatMap((side) => [
        { kind: 'vanity', x: side * 8, z: -8.5 },
        { kind: 'sofa', x: side * 7, z: 4 },
      ]),
    ],
  },
  kinds: [
    { name: 'Room', list: 'rooms', fresh: { name: 'the Room', width: 6, depth: 5 }, isGround: true, draw: drawRoom },
    { name: 'Deck', list: 'decks', fresh: { width: 4, depth: 4, height: 1 }, isGround: true, draw: drawDeck },
    { name: 'Stairs', list: 'stairs', fresh: { width: 2, depth: 2.5, height: 1 }, draw: drawStairs },
    { name: 'Wall', list: 'walls', fresh: { to: { x: 4, z: 0 } }, size: [WALL.thickness, 0], draw: drawWall },
    ...PROP_KINDS.map(propKind),
  ],
  labels: { y: 'Stands at height' },
  grid: 0.5,
  symmetry: 'flip',
  drawGround: ({ width, depth }) => <rect width={width} height={depth} fill="#c9a7d8" />,
};
