// A board in the map editor, drawn with the game's own pieces.
import type { JSX } from 'preact';
import type { EditorMap, EditorSpec, Head, Kind, Thing } from '../../../src/kit/editor-spec.ts';
import { NONE, SIDE_NAMES } from '../rules/board.ts';
import { type BoardMap, sketchSchema } from '../rules/map-file.ts';
import { UNIT_TYPES } from '../rules/units.ts';
import { SIDE_ICONS } from '../tools/icons.ts';
import { Paints, SIDES, SQUARE } from '../ui/art/palette.tsx';
import { Base, Block, Flame, Respawn, Torch } from '../ui/art/pieces.tsx';
import { Ruin } from '../ui/art/ruins.tsx';
import { Glyph, Token } from '../ui/art/token.tsx';
import { type EditorBoard, editorBoardOf, editorBoardSchema, fileOf, PUZZLE_FIELDS } from './editor-board.ts';

const SIDE_IDS = ['atlantis', 'el-dorado'];
const OTHER_MARKS: Record<string, string> = { A: 'E', E: 'A', a: 'e', e: 'a' };

function piece(name: string, list: string, is: Kind['is'], art: (thing: Thing) => JSX.Element): Kind {
  return { name, list, is, size: [1, 1], draw: (thing) => <g transform={`scale(${1 / SQUARE})`}>{art(thing)}</g> };
}

const drawBase = (side: number): JSX.Element => (
  <g transform="translate(0 9) scale(.68)">
    <Base side={side} />
  </g>
);

const drawStart = (side: number): JSX.Element => (
  <g transform="scale(.9)">
    <path d={SIDES[side]!.shape} fill={SIDES[side]!.dark} stroke={SIDES[side]!.light} stroke-width="3.5" />
    <Glyph path={SIDE_ICONS[side]!} size={30} fill={SIDES[side]!.light} />
  </g>
);

const unitKinds = (name: string, side: number): Kind[] =>
  UNIT_TYPES.map((type) =>
    piece(`${name} ${type}`, 'units', { side: SIDE_IDS[side], type }, ({ flame }) => (
      <>
        <Token side={side} type={type} />
        <g transform="translate(20 -8) scale(.6)">{Number(flame) > 0 && <Flame side={side} />}</g>
      </>
    )),
  );

function drawGround({ width, depth }: Head): JSX.Element {
  const dark = Array.from({ length: width * depth }, (_, cell) => [cell % width, Math.floor(cell / width)] as const)
    .filter(([x, z]) => (x + z) % 2)
    .map(([x, z]) => `M${x} ${z}h1v1h-1Z`);
  return (
    <>
      <rect width={width} height={depth} fill="#9c8090" />
      <path d={dark.join('')} fill="#917689" />
    </>
  );
}

const isPuzzle = ({ things }: EditorMap): boolean => things.some(({ list }) => list === 'units');

export const editorSpec: EditorSpec = {
  fileSchema: sketchSchema,
  sheet: {
    schema: editorBoardSchema,
    from: (file) => editorBoardOf(file as BoardMap),
    toFile: (sheet) => fileOf(sheet as EditorBoard),
  },
  starter: {
    ...{ format: 1, game: 'king-of-the-apocalypse', name: 'New board' },
    rows: [
      '...................',
      '..a.............e..',
      '..a....o...o....e..',
      '.A.a.t.r.t.r.t.e.E.',
      '..a....o...o....e..',
      '..a.............e..',
      '...................',
    ],
  },
  kinds: [
    piece('Wall', 'marks', { mark: '#' }, ({ x, z }) => <Ruin variant={x * 7 + z * 3} />),
    piece('Block', 'marks', { mark: 'o' }, () => <Block />),
    piece('Torch', 'marks', { mark: 't' }, () => <Torch side={NONE} />),
    piece('Respawn point', 'marks', { mark: 'r' }, () => <Respawn />),
    ...SIDE_NAMES.flatMap((name, side) => [
      { ...piece(`${name} base`, 'marks', { mark: 'AE'[side] }, () => drawBase(side)), isSingle: true },
      piece(`${name} start`, 'marks', { mark: 'ae'[side] }, () => drawStart(side)),
    ]),
    ...SIDE_NAMES.map((name, side) =>
      piece(`${name} lit torch`, 'litTorches', { side: SIDE_IDS[side] }, () => <Torch side={side} />),
    ),
    ...SIDE_NAMES.flatMap(unitKinds),
  ],
  labels: { x: 'Column', z: 'Row', width: 'Columns', depth: 'Rows', dice: 'Dice, by turn', flame: 'Turns of flame' },
  grid: 1,
  layerOf: ({ list }) => (list === 'units' ? 'units' : 'ground'),
  symmetry: 'turn',
  twin: ({ mark, side }) =>
    side ? { side: SIDE_IDS.find((id) => id !== side) } : { mark: OTHER_MARKS[String(mark)] ?? mark },
  idleFields: (plan) => (isPuzzle(plan) ? [] : PUZZLE_FIELDS),
  isForSeries: isPuzzle,
  drawGround,
  Paints,
};
