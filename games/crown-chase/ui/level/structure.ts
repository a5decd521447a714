// The inner walls, decks and stairs. Decks have footlights and no rails, since nothing stops a fall.
import { TAU } from '../../../../src/engine/maths.ts';
import { fits } from '../../../../src/engine/mover.ts';
import type { Solid } from '../../../../src/engine/world.ts';
import { mix } from '../../../../src/kit/toon/batch.ts';
import type { Model } from '../../../../src/kit/toon/model.ts';
import { scatter } from '../../../../src/kit/toon/motion.ts';
import { INK } from '../../../../src/kit/toon/painting.ts';
import { times } from '../../../../src/kit/toon/shapes.ts';
import type { Sprites } from '../../../../src/kit/toon/sprites.ts';
import { BALCONY, type StageMap, stageOf } from '../../rules/stage.ts';
import { GOLD } from '../palette.ts';
import { placingOf } from './faces.ts';
import { THEMES } from './themes.ts';
import { addBulb, addCrownEmblem, bays, LEAVES, MARBLE, SIDES, shaded, VELVET } from './trinkets.ts';

const RISER_METRES = 0.18;
const BARE = { ink: 0 };
const PROBE = { radius: 0.1, height: 0.1, stepHeight: 0 };

/** Its faces are papered by room. The ridge on top shows that it is no place to stand. */
function addWall(model: Model, { width, height, depth }: Solid): void {
  model.box(shaded('#6a4496'), [0, height / 2, 0], [width - 0.02, height, depth - 0.1]);
  model.cylinder(GOLD[0], [0, height - 0.03, 0], [width * 0.6, width * 0.6, depth - 0.3], {
    turn: [TAU / 4, 0, 0],
    scale: [1, 1, 0.6],
    sides: 4,
  });
  for (const end of SIDES) {
    const z = (end * (depth - width)) / 2;
    model.box(MARBLE, [0, height / 2, z], [width + 0.12, height, width + 0.06], { bevel: 0.05 });
    for (const y of [0.12, height]) model.box(GOLD, [0, y, z], [width + 0.18, 0.22, width + 0.14], { bevel: 0.04 });
    model.ball(GOLD, [0, height + 0.28, z], 0.2, { gloss: 0.7 });
  }
}

function addHedge(model: Model, { width, height, depth }: Solid, sprites: Sprites): void {
  model.box(MARBLE, [0, 0.15, 0], [width + 0.1, 0.3, depth + 0.04], { bevel: 0.04 });
  model.box(LEAVES, [0, height / 2, 0], [width, height - 0.3, depth - 0.06], { round: 0.16 });
  for (const [column, z] of bays(-depth / 2, depth / 2, 0.6).entries()) {
    model.ball(['#2f9464', '#58c478'], [0, height - 0.2, z], [width * 0.62, 0.3 + (column % 2) * 0.1, 0.4], {
      sides: 8,
    });
    times(4, (row) => {
      const [key, y] = [column * 7 + row + depth, 0.6 + row * 0.5 + (column % 2) * 0.16];
      const leaf = mix(LEAVES[0], LEAVES[1], 0.15 + row * 0.2 + scatter(key) * 0.2);
      model.ball(leaf, [0, y, z], [width * 0.68, 0.34, 0.36], { sides: 7, ink: 0 });
      for (const side of SIDES) {
        const at = [side * width * 0.66, y + 0.08, z + (scatter(key + side / 3) - 0.5) * 0.3] as const;
        if (scatter(key + side / 4) < 0.16) addBulb(model, sprites, at);
        else if (scatter(key + side / 4) < 0.5)
          model.ball(row % 2 ? '#ff7dbb' : '#fff0f5', at, 0.08, { ink: 0, sides: 5 });
      }
    });
  }
}

function addDeck(model: Model, map: StageMap, { y, width, height, depth }: Solid, sprites: Sprites): void {
  // Its top is laid with the floors.
  model.box(shaded(THEMES[map.theme].joinery), [0, height / 2 - 0.01, 0], [width - 0.02, height - 0.02, depth - 0.02]);
  const { scenery } = stageOf(map);
  times(4, (side, share) =>
    model.group({ turn: [0, share * TAU, 0] }, () => {
      const [length, z] = side % 2 ? [depth, width / 2] : [width, depth / 2];
      const xs = bays(-length / 2, length / 2, 0.8);
      const bay = length / xs.length;
      for (const x of xs.filter((x) => fits(scenery, PROBE, model.place([x, height - 0.16, z + 0.15])))) {
        model.box(GOLD, [x, height - 0.04, z - 0.03], [bay, 0.1, 0.12], BARE);
        addBulb(model, sprites, [x, height - 0.14, z + 0.04]);
        const swag = y ? { y: 0.02, tall: 0.26 } : { y: height * 0.62, tall: height * 0.36 };
        model.ball(
          map.theme === 'rooftop' ? ['#8f86d8', '#fff0f5'] : VELVET,
          [x, swag.y, z - 0.01],
          [bay * 0.56, swag.tall, 0.05],
          { ink: 0, sides: 8 },
        );
      }
    }),
  );
  if (!y) return;
  for (const x of bays(-width / 2, width / 2, 4)) {
    for (const z of bays(-depth / 2, depth / 2, 4)) {
      model.ball('#fff3c9', [x, 0, z], [0.28, 0.1, 0.28], { glow: 1, ink: 0 });
      sprites.pool({ ...model.place([x, 0, z]), y: 0 }, '#ffae5a', 2.4, 0.25);
    }
  }
}

/** The steps' noses touch the ramp that the rules have, so that feet and trails never sink into them. */
function addStairs(model: Model, map: StageMap, { width, height, depth }: Solid, sprites: Sprites): void {
  const { joinery, runner } = THEMES[map.theme];
  const steps = Math.max(2, Math.ceil(height / RISER_METRES));
  const tread = depth / steps;
  if (height >= BALCONY.minHeight) addCrownEmblem(model, [0, height / 2, depth / 2], Math.min(width, height) * 0.3);
  times(steps, (step, share) => {
    const [top, z] = [Math.max(0.008, share * height - 0.01), (share - 0.5) * depth + tread / 2];
    model.box([mix(joinery, INK, 0.6), mix(joinery, '#fff', 0.05)], [0, top / 2, z], [width, top, tread], {
      ink: 0.012,
    });
    model.box(mix(runner, INK, step % 2 ? 0.1 : 0.25), [0, top / 2 + 0.004, z - 0.01], [width * 0.7, top, tread], BARE);
    model.box(GOLD[0], [0, top - 0.012, z - tread / 2 + 0.005], [width + 0.02, 0.04, 0.05], BARE);
    for (const side of top > 1.2 && step % 3 === 0 && step < steps - 1 ? SIDES : []) {
      const flat = { turn: [0, (side * TAU) / 4, 0], scale: [1, 1, 0.2], ink: 0, glow: 0.3 } as const;
      model.star(GOLD, [(side * width) / 2, top * 0.55, z], 0.14 + top * 0.08, flat);
    }
    if (step % 2) for (const side of SIDES) addBulb(model, sprites, [(side * width) / 2, top - 0.08, z]);
  });
}

export function addStructure(model: Model, map: StageMap, sprites: Sprites): void {
  const { walls, decks, stairs } = stageOf(map);
  const build = (solids: readonly Solid[], add: (solid: Solid) => void): void => {
    for (const solid of solids) model.group(placingOf({ at: solid, yaw: solid.yaw }), () => add(solid));
  };
  build(walls, (wall) => (map.theme === 'rooftop' ? addHedge(model, wall, sprites) : addWall(model, wall)));
  build(decks, (deck) => addDeck(model, map, deck, sprites));
  build(stairs, (flight) => addStairs(model, map, flight, sprites));
}
