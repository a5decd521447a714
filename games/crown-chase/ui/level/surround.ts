// What surrounds the level: rails, curtains and the audience's stands at its edges, and the ceiling or lamps above.
import { TAU } from '../../../../src/engine/maths.ts';
import { mix } from '../../../../src/kit/toon/batch.ts';
import type { Model } from '../../../../src/kit/toon/model.ts';
import { INK } from '../../../../src/kit/toon/painting.ts';
import { times } from '../../../../src/kit/toon/shapes.ts';
import type { Sprites } from '../../../../src/kit/toon/sprites.ts';
import { BALCONY, type StageMap } from '../../rules/stage.ts';
import { candy, GOLD } from '../palette.ts';
import { addBackdrop, addBunting, addCurtains, addFestoon } from './drapes.ts';
import { ceilingOf, type Face, floorsBeside, stretchesOf, topOf } from './faces.ts';
import { hasRunway, RUNWAY, STANDS, tierOf } from './seating.ts';
import { decorOf, THEMES } from './themes.ts';
import { addBulb, bays, MARBLE, SIDES } from './trinkets.ts';
import { addBanner, addSconce } from './walls.ts';

const RAIL_METRES = 1;
const POLE_METRES = 4.2;

/** Just beyond the edge, where it does stop everyone. It climbs with the stairs and decks beside it. */
function addRail(model: Model, map: StageMap, face: Face, sprites: Sprites): void {
  for (const { from, to, room } of stretchesOf(map, face)) {
    const { paper } = decorOf(map, room);
    model.box([mix(paper, INK, 0.8), mix(paper, INK, 0.25)], [(from + to) / 2, 0.1, -0.2], [to - from, 0.7, 0.4]);
  }
  const posts = Math.round(face.length / 0.8);
  const xs = times(posts + 1, (post) => (post / posts - 0.5) * face.length);
  const tops = floorsBeside(map, face, xs);
  const paint = map.theme === 'rooftop' ? MARBLE : GOLD;
  for (const [index, x] of xs.entries()) {
    const [top, next] = [tops[index]!, tops[index + 1]];
    // Under a balcony the ground has a rail of its own.
    for (const floor of top < BALCONY.minHeight ? [top] : [0, top]) {
      const y = floor + RAIL_METRES;
      model.cylinder(paint, [x, y - 0.55, -0.1], [0.07, 0.04, 1.1], { sides: 5 });
      if (index % 2) addBulb(model, sprites, [x, y + 0.1, -0.1]);
      if (next === undefined) continue;
      const rise = Math.abs(next - floor) > 0.6 ? 0 : next - floor;
      const end = [xs[index + 1]!, y + rise, -0.1] as const;
      model.noodle(paint[1], [[x, y, -0.1], end], [0.055, 0.055], { sides: 4 });
    }
  }
}

function addStands(model: Model, map: StageMap, { length }: Face, sprites: Sprites): void {
  const { dusk, joinery } = THEMES[map.theme];
  const back = tierOf(STANDS.rows).out;
  model.box(mix(dusk, INK, 0.6), [0, -0.5, -back / 2 - 0.2], [length + 0.8, 1, back]);
  times(STANDS.rows, (row) => {
    const { out, y } = tierOf(row);
    model.box([INK, mix(dusk, joinery, 0.3)], [0, y / 2, -out], [length, y, STANDS.rowMetres]);
  });
  if (hasRunway(map)) {
    const { reach, length: far, y } = RUNWAY;
    model.box(['#a8306e', '#e86fb0'], [0, y / 2, -0.4 - far / 2], [reach * 1.4, y, far], { glow: 0.8 });
    model.cylinder(['#a8306e', '#f58fc6'], [0, y / 2, -far], [reach, reach, y + 0.04], { glow: 0.8, sides: 24 });
    for (const z of bays(-0.6, 1 - far, -0.7))
      for (const side of SIDES) addBulb(model, sprites, [side * reach * 0.7, y + 0.05, z]);
    sprites.glow(model.place([0, 1.6, -far]), '#c04bff', 5, 0.3);
  }
}

function addWallsOfStands(model: Model, map: StageMap, { length }: Face, sprites: Sprites): void {
  const { dusk, joinery } = THEMES[map.theme];
  const back = tierOf(STANDS.rows).out;
  const ceiling = ceilingOf(map);
  const paint = [mix(dusk, joinery, 0.5), THEMES[map.theme].lighting.fog[0]] as const;
  model.box(paint, [0, ceiling / 2, 0.5 - back], [length + 0.8, ceiling, 0.4]);
  for (const side of SIDES)
    model.box(paint, [side * (length / 2 + 0.2), ceiling / 2, -back / 2 - 0.06], [0.4, ceiling, back]);
  for (const [index, x] of bays(-length / 2, length / 2, 2.2).entries()) {
    model.group({ at: [x, index % 2 ? 5.6 : 7, 0.75 - back], scale: 1.3 }, () =>
      index % 2 ? addSconce(model, index, sprites) : addBanner(model, mix(candy(index / 2), dusk, 0.5), 1.3),
    );
  }
}

/** Poles with banners, and lamps strung between them. */
function addPoles(model: Model, map: StageMap, face: Face, sprites: Sprites): void {
  const spans = bays(-face.length / 2, face.length / 2, 6);
  const span = face.length / spans.length;
  const tall = Math.max(POLE_METRES, topOf(map) + 2.2);
  for (const [index, x] of spans.entries()) {
    model.cylinder(GOLD, [x - span / 2, tall / 2, -0.3], [0.1, 0.06, tall], { sides: 6 });
    model.star(GOLD, [x - span / 2, tall + 0.25, -0.32], 0.3, { glow: 0.6 });
    if (index) model.group({ at: [x - span / 2, tall - 0.9, -0.18] }, () => addBanner(model, candy(index), 1.3));
    addFestoon(model, sprites, [x, tall, -0.3], span, 1);
  }
}

/** Builds inside the placing of a face that is not a papered wall. */
export function addLowEdge(model: Model, map: StageMap, face: Face, sprites: Sprites): void {
  if (face.kind !== 'backdrop') addRail(model, map, face, sprites);
  if (face.kind === 'audience') addStands(model, map, face, sprites);
}

/** The rest of such a face, which is tall enough to hide the floor from a camera outside. */
export function addHighEdge(model: Model, map: StageMap, face: Face, sprites: Sprites): void {
  if (face.kind === 'backdrop') {
    const floor = floorsBeside(map, face, [0])[0]!;
    model.box(THEMES[map.theme].joinery, [0, floor / 2 - 0.1, -0.3], [face.length, floor + 0.3, 0.6]);
    for (const side of SIDES)
      model.box(INK, [(side * face.length) / 2, ceilingOf(map) / 2, -0.35], [0.1, ceilingOf(map), 0.6]);
    addBackdrop(model, sprites, face.length / 2, floor);
  }
  if (face.kind === 'audience' && map.theme !== 'rooftop') addWallsOfStands(model, map, face, sprites);
  if (map.theme === 'rooftop') addPoles(model, map, face, sprites);
  else addCurtains(model, face.length / 2, ceilingOf(map), face.kind === 'audience' ? -0.55 : -0.25);
}

function addChandelier(model: Model, sprites: Sprites, drop: number): void {
  model.cylinder(GOLD, [0, drop / 2, 0], [0.04, 0.04, drop], { sides: 4 });
  for (const [radius, y] of [
    [1.3, 0.5],
    [0.75, 0],
  ] as const) {
    model.hoop(GOLD, [0, y, 0], radius, 0.06, { sides: 12, glow: 0.4 });
    for (const angle of bays(0, TAU, 0.7 / radius))
      addBulb(model, sprites, [Math.sin(angle) * radius, y + 0.14, Math.cos(angle) * radius]);
  }
  model.cylinder(['#fff', '#ffb3dd'], [0, 0, 0], [0, 0.6, 1.2], { glow: 0.8, sides: 6 });
  sprites.glow(model.place([0, 0.2, 0]), '#ffae5a', 3, 0.35);
}

/** What hangs over the level: a ceiling with its rigging, or lamps strung across the sky. */
export function addOverhead(model: Model, map: StageMap, sprites: Sprites): void {
  const { width, depth, theme } = map;
  const ceiling = ceilingOf(map);
  const rows = bays(-depth / 2, depth / 2, theme === 'rooftop' ? 8 : 6);
  if (theme === 'rooftop') {
    const y = topOf(map) + 6.6;
    for (const z of rows) {
      addFestoon(model, sprites, [0, y, z], width + 0.6, 1.2);
      for (const side of SIDES)
        model.cylinder(GOLD, [side * (width / 2 + 0.3), y / 2, z], [0.09, 0.04, y], { sides: 5 });
    }
    return;
  }
  const { dusk, joinery } = THEMES[theme];
  const beyond = tierOf(STANDS.rows).out * 2;
  model.box(mix(dusk, INK, 0.6), [0, ceiling + 0.1, 0], [width + beyond, 0.2, depth + beyond]);
  for (const [row, z] of rows.entries()) {
    model.box(joinery, [0, ceiling - 0.25, z], [width, 0.5, 0.4]);
    if (theme === 'backstage') addBunting(model, [0, ceiling - 2.6, z], width, 2);
    for (const [index, x] of bays(-width / 2, width / 2, theme === 'theatre' ? 10 : 4.5).entries()) {
      if (theme === 'theatre') {
        if ((row + index) % 2) model.group({ at: [x, ceiling - 3, z] }, () => addChandelier(model, sprites, 3));
        continue;
      }
      model.cylinder(INK, [x, ceiling - 0.85, z], [0.36, 0.2, 0.7], { sides: 7 });
      model.ball(candy(index + row), [x, ceiling - 1.2, z], [0.3, 0.1, 0.3], { glow: 1, sides: 7 });
      sprites.glow(model.place([x, ceiling - 1.3, z]), candy(index + row), 1.4, 0.5);
    }
  }
}
