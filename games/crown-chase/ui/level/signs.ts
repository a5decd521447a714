// Each room's name: on a board wherever the room has a bare wall or rail, and lettered on its floor.
import { Mesh, MeshBasicMaterial } from 'three';
import { TAU } from '../../../../src/engine/maths.ts';
import { fits } from '../../../../src/engine/mover.ts';
import { flatDistance, type Vec3 } from '../../../../src/engine/vector.ts';
import { mix } from '../../../../src/kit/toon/batch.ts';
import { givingWay } from '../../../../src/kit/toon/material.ts';
import type { Model } from '../../../../src/kit/toon/model.ts';
import { INK, Painting } from '../../../../src/kit/toon/painting.ts';
import { times } from '../../../../src/kit/toon/shapes.ts';
import { roomAt, type StageMap, stageOf } from '../../rules/stage.ts';
import { GOLD } from '../palette.ts';
import { type Face, isBare, placingOf, pointOn, stretchesOf } from './faces.ts';
import { Quads } from './quads.ts';
import { hasRunway } from './seating.ts';
import { decorOf } from './themes.ts';
import { bays } from './trinkets.ts';

const [COLUMNS, ROWS] = [3, 12];
const BOARD = { width: 2.6, height: 0.65 };
const BOARDS_APART_METRES = 8;
/** The heights to try, above the room's floor. */
const HEIGHTS: Record<Face['kind'], number[]> = {
  wall: [2.5, 3.75],
  inner: [2],
  audience: [0.6],
  view: [0.6],
  backdrop: [],
};

export interface Board extends Pick<Face, 'at' | 'yaw'> {
  room: number;
}

/** The bare place on a face that is nearest to the middle of a room's share of it. */
function boardOn(map: StageMap, face: Face, room: number): Board | undefined {
  const floor = map.rooms[room]!.y - face.at.y;
  const isInner = face.kind === 'inner';
  if (isInner ? Math.abs(floor) > 0.5 : face.kind === 'audience' && hasRunway(map) && !floor) return undefined;
  // An inner wall has a post at each end, or leaves that stand proud of it.
  const [reach, out] = isInner
    ? [BOARD.width / 2 + 0.4, map.theme === 'rooftop' ? 0.16 : 0.06]
    : [BOARD.width / 2, 0.06];
  const stretch = stretchesOf(map, face, floor).find((it) => it.room === room && it.to - it.from > reach * 2);
  if (!stretch) return undefined;
  const middle = (stretch.from + stretch.to) / 2;
  const xs = bays(stretch.from + reach, stretch.to - reach, 0.4);
  xs.sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle));
  const places = HEIGHTS[face.kind].flatMap((height) => xs.map((x) => [x, floor + height] as const));
  const place = places.find(([x, y]) => isBare(map, face, x, y, BOARD.width));
  return place && { at: pointOn(face, ...place, out), yaw: face.yaw, room };
}

export const boardsOf = (map: StageMap, faces: readonly Face[]): Board[] =>
  map.rooms.flatMap((_, room) => {
    const boards: Board[] = [];
    for (const face of faces) {
      const board = boardOn(map, face, room);
      if (board && boards.every(({ at }) => flatDistance(at, board.at) > BOARDS_APART_METRES)) boards.push(board);
    }
    return boards;
  });

/** The clear place nearest to the middle of a room. It reads best as one runs out from the pedestal. */
function letteringOf(map: StageMap, index: number): (Board & { width: number }) | undefined {
  const room = map.rooms[index]!;
  const { scenery, pedestal, vanities } = stageOf(map);
  const [eastward, southward] = [pedestal.x - room.x, pedestal.z - room.z];
  const yaw =
    Math.abs(eastward) > Math.abs(southward) * 1.5
      ? (Math.sign(eastward) * TAU) / 4
      : southward < 0 && flatDistance(room, pedestal) > 5
        ? Math.PI
        : 0;
  const width = Math.min(4.4, (Math.abs(Math.sin(yaw)) > 0.5 ? room.depth : room.width) - 0.4);
  const isClear = (at: Vec3): boolean =>
    roomAt(map, at) === index &&
    flatDistance(at, pedestal) > 3 &&
    vanities.every(({ mat }) => flatDistance(at, mat) > 1.7) &&
    fits(scenery, { radius: 0.5, height: 1, stepHeight: 0.01 }, at);
  const at = bays(room.x - room.width / 2, room.x + room.width / 2, 0.5)
    .flatMap((x) => bays(room.z - room.depth / 2, room.z + room.depth / 2, 0.5).map((z) => ({ x, y: room.y, z })))
    .sort((a, b) => flatDistance(a, room) - flatDistance(b, room))
    .find((at) => times(5, (step) => pointOn({ at, yaw }, (step - 2) * width * 0.22, 0, 0)).every(isClear));
  return at && { at, yaw, room: index, width };
}

function paintNames({ rooms }: StageMap): Painting {
  const names = new Painting(1536, (pen) => {
    for (const [index, { name }] of rooms.entries()) {
      const words = name.replace(/^the /i, '').toUpperCase();
      const [x, y] = [((index % COLUMNS) + 0.5) / COLUMNS, (Math.floor(index / COLUMNS) + 0.54) / ROWS];
      pen.text('#fff', words, x * 200 - 100, y * 200 - 100, Math.min(12, 94 / words.length));
    }
  });
  return Object.assign(names, { anisotropy: 8 });
}

function cellOf(room: number): [number, number, number, number] {
  const [column, row] = [room % COLUMNS, Math.floor(room / COLUMNS)];
  return [column / COLUMNS, 1 - (row + 1) / ROWS, (column + 1) / COLUMNS, 1 - row / ROWS];
}

const CORNERS = [
  [-0.5, -0.5],
  [0.5, -0.5],
  [0.5, 0.5],
  [-0.5, 0.5],
] as const;

/** The boards are added to `model`, and the mesh is the lettering. */
export function buildSigns(model: Model, map: StageMap, boards: readonly Board[]): Mesh {
  const quads = new Quads();
  const { width, height } = BOARD;
  for (const board of boards) {
    model.group(placingOf(board), () => {
      model.box(GOLD, [0, 0, 0], [width + 0.1, height + 0.1, 0.1], { bevel: 0.04, glow: 0.4 });
      model.box(mix(decorOf(map, board.room).paper, INK, 0.72), [0, 0, 0.03], [width, height, 0.08], {
        glow: 1,
        ink: 0,
      });
    });
    quads.add(
      CORNERS.map(([x, y]) => pointOn(board, x * width, y * height, 0.085)),
      cellOf(board.room),
      '#fff',
    );
  }
  for (const index of map.rooms.keys()) {
    const laid = letteringOf(map, index);
    if (!laid) continue;
    const corners = CORNERS.map(([x, y]) => pointOn(laid, x * laid.width, 0.01, -y * laid.width * 0.32));
    quads.add(corners, cellOf(index), mix(decorOf(map, index).floor, '#ffe9d8', 0.36));
  }
  const material = new MeshBasicMaterial({
    map: paintNames(map),
    vertexColors: true,
    transparent: true,
    depthWrite: false,
  });
  return Object.assign(new Mesh(quads.geometry(), givingWay(material)), { renderOrder: -1 });
}
