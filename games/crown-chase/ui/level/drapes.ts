// Curtains, bunting, strings of lamps, and the backdrop of a stage. Each runs along x and faces +z.
import type { Model } from '../../../../src/kit/toon/model.ts';
import { INK } from '../../../../src/kit/toon/painting.ts';
import { type Triple, times } from '../../../../src/kit/toon/shapes.ts';
import type { Sprites } from '../../../../src/kit/toon/sprites.ts';
import { candy, GOLD } from '../palette.ts';
import { addBulb, addCrownEmblem, bays, SIDES, VELVET } from './trinkets.ts';

const ARCH_METRES = 6.6;

/** Hangs a cord whose ends are level with `at`, and gives places along it about `gap` apart. */
function addCord(model: Model, [x, y, z]: Triple, span: number, sag: number, gap: number): Triple[] {
  const point = (along: number): Triple => [x + along * span, y - sag * (1 - 4 * along ** 2), z];
  model.noodle(INK, [-0.5, -0.25, 0, 0.25, 0.5].map(point), [0.015, 0.015], { ink: 0, sides: 3 });
  return bays(-0.5, 0.5, gap / span).map(point);
}

export function addBunting(model: Model, at: Triple, span: number, sag: number): void {
  for (const [index, [x, y, z]] of addCord(model, at, span, sag, 0.56).entries()) {
    model.cylinder(candy(index), [x, y - 0.22, z], [0, 0.22, 0.44], {
      sides: 4,
      scale: [1, 1, 0.1],
      ink: 0,
      glow: 0.25,
    });
  }
}

export function addFestoon(model: Model, sprites: Sprites, at: Triple, span: number, sag: number): void {
  for (const [index, [x, y, z]] of addCord(model, at, span, sag, 1.1).entries()) {
    const colour = index % 2 ? '#ffe2a0' : candy(index / 2);
    model.ball(colour, [x, y - 0.1, z], 0.11, { glow: 1, ink: 0, sides: 5 });
    sprites.glow(model.place([x, y - 0.1, z]), colour, 0.55, 0.5);
  }
}

/** Tied back to either side of an opening, under swags that reach to the ceiling. */
export function addCurtains(model: Model, reach: number, ceiling: number, z: number): void {
  const wide = Math.min(1.3, reach / 4.6);
  for (const side of SIDES) {
    times(6, (fold) => {
      const point = (inset: number, spread: number, y: number): Triple => [
        side * (reach - (inset - fold * spread) * wide),
        y,
        z + (fold % 2) * 0.12,
      ];
      const points = [
        point(1.2, 0.25, -0.1),
        point(0.7, 0.13, 1.6),
        point(0.9, 0.16, 2.5),
        point(2, 0.4, 4.4),
        point(2.6, 0.52, ARCH_METRES),
      ];
      model.noodle(VELVET, points, [0.22, 0.15, 0.26, 0.38, 0.42], { ink: 0.02, sides: 7 });
    });
    model.hoop(GOLD, [side * (reach - 0.38 * wide), 1.75, z], 0.48 * wide, 0.08, {
      ink: 0.02,
      sides: 10,
      scale: [1, 0.7, 1],
    });
  }
  for (const x of bays(-reach, reach, 2)) {
    model.ball(VELVET, [x, ARCH_METRES, z + 0.3], [1.2, 0.8, 0.25], { sides: 10 });
    const hem = { arc: Math.PI, turn: [0, 0, Math.PI], scale: [1, 0.7, 1], sides: 7 } as const;
    model.ring(GOLD, [x, ARCH_METRES, z + 0.36], 1.14, 0.06, hem);
  }
  model.box(
    ['#c01f52', '#2a0c30'],
    [0, (ceiling + ARCH_METRES) / 2, z + 0.2],
    [reach * 2 + 0.6, ceiling - ARCH_METRES, 0.4],
  );
  addCrownEmblem(model, [0, ARCH_METRES + 1.1, z + 0.6], 1.2);
}

/** A sunburst with the crown at its heart, in arches of bulbs. */
export function addBackdrop(model: Model, sprites: Sprites, reach: number, floor: number): void {
  model.box(['#7a2a9a', '#24124f'], [0, ARCH_METRES / 2, -0.5], [reach * 2, ARCH_METRES, 0.1], { glow: 0.6 });
  const radius = Math.min(reach - 1.6, 5.2);
  model.group({ at: [0, floor, -0.4] }, () => {
    times(13, (ray) => {
      const paint = ray % 2 ? (['#ffd0a0', '#ff5fa8'] as const) : (['#ff9ac0', '#8a3ac8'] as const);
      model.group({ turn: [0, 0, ((ray - 6) * Math.PI) / 13] }, () =>
        model.cylinder(paint, [0, radius / 2, 0], [0, radius * 0.12, radius], {
          sides: 4,
          scale: [1, 1, 0.03],
          glow: 0.6,
        }),
      );
    });
    for (const arch of [radius, radius * 0.68]) {
      model.ring(GOLD, [0, 0, 0.05], arch, 0.1, { arc: Math.PI, sides: 24, glow: 0.4 });
      for (const angle of bays(0, Math.PI, 0.7 / arch))
        addBulb(model, sprites, [Math.cos(angle) * arch, Math.sin(angle) * arch, 0.2]);
    }
    model.cylinder('#4a1a70', [0, radius * 0.32, 0.04], [radius * 0.3, radius * 0.3, 0.06], {
      turn: [Math.PI / 2, 0, 0],
      sides: 24,
    });
    addCrownEmblem(model, [0, radius * 0.32, 0.14], radius * 0.24);
    sprites.glow(model.place([0, radius * 0.32, 0.4]), '#ff9a5a', radius * 0.6, 0.25);
  });
}
