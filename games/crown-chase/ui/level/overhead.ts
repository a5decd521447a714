// What hangs over the level: a ceiling with its rigging, or lamps strung across the sky.
import { TAU } from '../../../../src/engine/maths.ts';
import { mix } from '../../../../src/kit/toon/batch.ts';
import type { Model } from '../../../../src/kit/toon/model.ts';
import { INK } from '../../../../src/kit/toon/painting.ts';
import type { Sprites } from '../../../../src/kit/toon/sprites.ts';
import type { StageMap } from '../../rules/stage.ts';
import { candy, GOLD } from '../palette.ts';
import { addBunting, addFestoon } from './drapes.ts';
import { ceilingOf, topOf } from './faces.ts';
import { STANDS, tierOf } from './seating.ts';
import { THEMES } from './themes.ts';
import { addBulb, bays, SIDES } from './trinkets.ts';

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
    // The tower that it all stands on.
    model.box(['#1a1448', '#5a4a9a'], [0, -20.2, 0], [width + 0.8, 40, depth + 0.8]);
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
