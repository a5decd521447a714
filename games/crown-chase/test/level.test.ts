import { afterEach, describe, expect, test, vi } from 'vitest';
import { floorUnder } from '../../../src/engine/mover.ts';
import { configure } from '../../../src/engine/settings.ts';
import { flatDistance } from '../../../src/engine/vector.ts';
import { prefer } from '../../../src/kit/preferences.ts';
import { ToonScene } from '../../../src/kit/toon/scene.ts';
import { times } from '../../../src/kit/toon/shapes.ts';
import type { Sprites } from '../../../src/kit/toon/sprites.ts';
import { crownChase } from '../rules/game.ts';
import { roomAt, type StageMap, stageOf } from '../rules/stage.ts';
import { moodOf } from '../ui/level/audience.ts';
import { facesOf, pointOn } from '../ui/level/faces.ts';
import { Lights } from '../ui/level/lights.ts';
import { Litter, type Piece } from '../ui/level/litter.ts';
import { placesOf } from '../ui/level/seating.ts';
import { boardsOf } from '../ui/level/signs.ts';
import { decorOf, THEMES } from '../ui/level/themes.ts';

const mapOf = (map: string): StageMap => configure(crownChase, { map }).map;
const FRAME = 1 / 60;

afterEach(() => vi.restoreAllMocks());

describe.each(Object.keys(crownChase.maps))('%s', (id) => {
  const map = mapOf(id);
  const faces = facesOf(map);

  test('no two rooms are done up alike, and each sign hangs in the room that it names', () => {
    expect(new Set(map.rooms.map((_, room) => decorOf(map, room).floor)).size).toBe(map.rooms.length);
    const boards = boardsOf(map, faces);
    const found = boards.map((board) => roomAt(map, { ...pointOn(board, 0, 0, 0.3), y: map.rooms[board.room]!.y }));
    expect(boards.length).toBeGreaterThanOrEqual(map.rooms.length - 2);
    expect(found).toEqual(boards.map(({ room }) => room));
  });

  test('the audience is beyond the sides that the map names, and no others', () => {
    const sides = placesOf(map, faces).map(({ x, z }) => {
      if (Math.abs(z) > map.depth / 2) return z < 0 ? 'north' : 'south';
      return Math.abs(x) < map.width / 2 ? 'on stage' : x < 0 ? 'west' : 'east';
    });
    expect(new Set(sides)).toEqual(new Set(map.audience));
  });

  test('litter that is kicked about comes to rest on something, inside the level', () => {
    vi.spyOn(Math, 'random').mockReturnValue(0.7);
    const litter = new Litter(map);
    const starts = litter.pieces.map((piece) => ({ ...piece }));
    litter.step([], 10);
    expect(litter.pieces).toEqual(starts);
    for (const back of [0.5, 0.35])
      litter.step(
        starts.map(({ x, y, z }, seat) => ({ seat, x: x - back, y, z })),
        FRAME,
      );
    times(900, () => litter.step([], FRAME));
    const isAstray = (piece: Piece): boolean =>
      piece.isAwake ||
      Math.abs(piece.x) > map.width / 2 ||
      Math.abs(piece.z) > map.depth / 2 ||
      piece.y > floorUnder(stageOf(map).scenery, { radius: 0.3, height: 0.3, stepHeight: 0.01 }, piece);
    expect(litter.pieces.filter(isAstray)).toEqual([]);
    expect(litter.pieces.filter((piece, index) => flatDistance(piece, starts[index]!) > 1).length).toBeGreaterThan(30);
  });
});

describe('litter', () => {
  function alone(at: Partial<Piece>): [Litter, Piece] {
    const litter = new Litter(mapOf('backstage'));
    litter.pieces.length = 1;
    return [litter, Object.assign(litter.pieces[0]!, { kind: 'shoe', x: 0, y: 0, z: 6 }, at)];
  }

  test('flies from a landing, but not from someone who stands by it or runs overhead', () => {
    const [litter, piece] = alone({});
    const play = (...path: [number, number][]) => {
      for (const [x, y] of path) litter.step([{ seat: 0, x, y, z: 6 }], FRAME);
    };
    play([0.3, 3], [0.2, 3], [0.1, 3]);
    litter.step([], FRAME);
    play([0.3, 0], [0.3, 0]);
    expect(piece.isAwake).toBe(false);
    play([1.2, 0.2], [1.2, 0.1], [1.2, 0], [1.2, 0]);
    expect(piece.vx).toBeLessThan(-2);
  });

  test('bounces back off the edge of the level', () => {
    const [litter, piece] = alone({ z: mapOf('backstage').depth / 2 - 0.5, y: 1, vz: 8, isAwake: true });
    times(10, () => litter.step([], FRAME));
    expect(piece.vz).toBeLessThan(-2);
  });
});

test('the audience mostly watches, all cheers at a steal, and gasps only near a monster', () => {
  const calm = { focus: { x: 30, y: 0, z: 0 }, monsters: [], cheer: 0 };
  const moods = (sight: Parameters<typeof moodOf>[2]) =>
    times(20, (_, threshold) => moodOf({ x: 0, y: 0, z: 0 }, threshold, sight));
  expect(moods(calm).filter((mood) => mood === 'watching').length).toBeGreaterThan(16);
  expect(new Set(moods({ ...calm, cheer: 1 }))).toEqual(new Set(['cheering']));
  expect(new Set(moods({ ...calm, monsters: [{ x: 3, y: 0, z: 0 }] }))).toEqual(new Set(['gasping']));
  expect(moods({ ...calm, monsters: [{ x: 15, y: 0, z: 0 }] })).not.toContain('gasping');
});

describe("the frenzy's lights", () => {
  /** The greatest change of the sky's light in each frame of twenty seconds. */
  function changes(isCalm: boolean): number[] {
    prefer({ motion: isCalm ? 'reduced' : 'full' });
    const map = mapOf('main-stage');
    const scene = new ToonScene(THEMES[map.theme].lighting);
    const lights = new Lights(map, facesOf(map), scene);
    return times(1200, () => {
      const before = scene.sky.color.toArray();
      lights.draw({ x: 0, y: 0, z: 0 }, true, { pool() {} } as unknown as Sprites, FRAME);
      return Math.max(...scene.sky.color.toArray().map((value, channel) => Math.abs(value - before[channel]!)));
    });
  }

  test('drift without a flash', () => {
    const steps = changes(false);
    expect(Math.max(...steps)).toBeLessThan(0.02);
    expect(Math.max(...steps.slice(600))).toBeGreaterThan(0.001);
  });

  test('fade up and then hold still for a player who prefers calm', () => {
    const steps = changes(true);
    expect(steps[0]).toBeGreaterThan(0.001);
    expect(Math.max(...steps.slice(600))).toBeLessThan(1e-6);
  });
});
