// The props that belong to the building and its party. What can be stood on is flat on top, and the rest is not.
import { TAU } from '../../../../src/engine/maths.ts';
import { mix } from '../../../../src/kit/toon/batch.ts';
import { INK } from '../../../../src/kit/toon/painting.ts';
import { type Profile, times } from '../../../../src/kit/toon/shapes.ts';
import { candy, GOLD } from '../palette.ts';
import { addBottle, addBulb, addCocktail, type Builder, LEAVES, MARBLE, SIDES, shaded, VELVET } from './trinkets.ts';

const LACQUER = ['#2a1a4a', '#54408a'] as const;
const FACING_OUT = { turn: [TAU / 4, 0, 0], ink: 0 } as const;

export const FIXTURES = {
  crate(model, { width, height, depth }, tone) {
    model.box(shaded('#c98a5a'), [0, height / 2 - 0.01, 0], [width - 0.1, height - 0.02, depth - 0.1]);
    times(4, (side, share) =>
      model.group({ turn: [0, share * TAU, 0] }, () => {
        const z = depth / 2 - 0.05;
        for (const y of [0.08, height - 0.08]) model.box('#e8b078', [0, y, z], [width - 0.02, 0.16, 0.1]);
        model.box(shaded('#e8b078'), [z - 0.02, height / 2, z - 0.02], [0.16, height + 0.01, 0.16]);
        if (side % 2) model.box('#dca068', [0, height / 2, z], [width, 0.14, 0.05], { turn: [0, 0, 0.72] });
        else model.star(candy(tone), [0, height / 2, z], 0.28, { scale: [1, 1, 0.2], ink: 0 });
      }),
    );
  },
  speaker(model, { width, height, depth }, tone) {
    model.box(LACQUER, [0, height / 2, 0], [width, height, depth], { bevel: 0.08 });
    for (const side of SIDES) {
      model.group({ turn: [0, side > 0 ? 0 : Math.PI, 0] }, () => {
        const z = depth / 2;
        model.ring(candy(tone), [0, 0.46, z], 0.35, 0.04, { glow: 0.8, ink: 0, sides: 14 });
        model.cylinder(INK, [0, 0.46, z], [0.35, 0.35, 0.02], FACING_OUT);
        model.ball('#8a7ac0', [0, 0.46, z], [0.14, 0.14, 0.06], { gloss: 1, ink: 0 });
        for (const x of SIDES) model.cylinder(GOLD, [x * 0.4, 0.94, z], [0.1, 0.1, 0.03], FACING_OUT);
      });
      model.box(GOLD, [(side * width) / 2, height * 0.7, 0], [0.05, 0.08, 0.4], { ink: 0 });
    }
  },
  piano(model, { width, height, depth }) {
    const ivory = ['#c9a0d8', '#fff0f5'] as const;
    model.box(ivory, [0, height - 0.27, -0.17], [width, 0.46, depth - 0.34], { round: 0.16, gloss: 0.6 });
    model.box('#f08fc0', [0, height - 0.03, -0.17], [width - 0.16, 0.06, depth - 0.5], { bevel: 0.025 });
    model.box(ivory, [0, height - 0.42, depth / 2 - 0.2], [width - 0.04, 0.16, 0.4]);
    model.box('#fff', [0, height - 0.32, depth / 2 - 0.18], [width - 0.3, 0.05, 0.32], { glow: 0.4, ink: 0.012 });
    times(20, (key, share) => {
      if (key % 7 === 2 || key % 7 === 6) return;
      const x = (share - 0.475) * (width - 0.36);
      model.box(INK, [x, height - 0.28, depth / 2 - 0.25], [0.06, 0.04, 0.2], { ink: 0 });
    });
    for (const x of SIDES) {
      for (const z of SIDES) {
        model.cylinder(GOLD, [x * (width / 2 - 0.2), 0.27, z * (depth / 2 - 0.22)], [0.06, 0.13, 0.54]);
      }
    }
  },
  desk(model, { width, height, depth }) {
    model.box(VELVET, [0, height / 2 - 0.04, 0], [width - 0.1, height - 0.08, depth - 0.1]);
    model.box(MARBLE, [0, height - 0.05, 0], [width, 0.1, depth], { bevel: 0.04 });
    times(3, (judge) => {
      const x = ((judge - 1) * width) / 3.2;
      for (const side of SIDES) {
        const place = { turn: [0, side > 0 ? 0 : Math.PI, 0], scale: [1, 1, 0.4], glow: 0.4 } as const;
        model.star(GOLD, [x, height * 0.46, side * (depth / 2 - 0.05)], 0.27, place);
      }
      model.box('#fff', [x + 0.15, height, -0.1], [0.34, 0.015, 0.44], { turn: [0, judge - 0.8, 0], ink: 0.01 });
      model.ball('#ff2d5e', [x - 0.3, height, 0.15], [0.12, 0.08, 0.12], { gloss: 1 });
    });
  },
  bar(model, { width, height, depth }, tone, sprites) {
    model.box(['#1d3a66', '#2f8fa8'], [0, height / 2 - 0.04, 0], [width - 0.16, height - 0.08, depth - 0.16]);
    model.box(MARBLE, [0, height - 0.05, 0], [width, 0.1, depth], { bevel: 0.04, gloss: 0.5 });
    model.box('#ff7dd0', [0, height - 0.17, 0], [width - 0.1, 0.05, depth - 0.1], { glow: 1, ink: 0 });
    times(9, (rib) => {
      model.box(GOLD, [((rib - 4) * (width - 0.2)) / 8, 0.42, 0], [0.06, 0.84, depth - 0.1], { ink: 0 });
    });
    times(3, (index) => {
      addBottle(model, candy(tone + index), [width / 2 - 0.3 - index * 0.28, height, -0.25]);
      addCocktail(model, candy(tone + index + 3), [0.3 - width / 2 + index * 0.4, height, 0.25 - index * 0.15]);
    });
    sprites.pool(model.place([0, 0, 0]), '#ff5fc0', width * 0.7, 0.3);
  },
  lounger(model, { width, height, depth }, tone) {
    model.box(shaded('#fff0f5'), [0, height - 0.2, 0], [width, 0.1, depth]);
    times(6, (stripe, share) => {
      const at = [0, height - 0.08, (share - 5 / 12) * (depth - 0.06)] as const;
      model.box(stripe % 2 ? '#fff0f5' : candy(tone), at, [width - 0.08, 0.16, depth / 6], { bevel: 0.04, ink: 0.01 });
    });
    model.ball(candy(tone + 2), [0, height + 0.04, 0.24 - depth / 2], [0.32, 0.1, 0.19]);
    for (const x of SIDES) {
      for (const z of SIDES) model.cylinder(GOLD, [x * (width / 2 - 0.1), 0.13, z * depth * 0.4], [0.04, 0.05, 0.26]);
    }
  },
  fountain(model, { width, height }, _, sprites) {
    const radius = width / 2;
    model.cylinder(MARBLE, [0, height / 2 - 0.04, 0], [radius, radius - 0.1, height - 0.08], { sides: 24 });
    model.hoop(MARBLE[1], [0, height - 0.1, 0], radius - 0.12, 0.13, { sides: 24 });
    const water = { glow: 0.6, ink: 0, sides: 24 };
    model.cylinder('#3fb4e0', [0, height - 0.06, 0], [radius - 0.15, radius - 0.15, 0.04], water);
    for (const reach of [0.3, 0.62]) model.hoop('#bdf0ff', [0, height - 0.04, 0], radius * reach, 0.018, water);
    // Only water rises from it, since it can be run through.
    times(6, (_, share) =>
      model.group({ at: [0, height - 0.06, 0], turn: [0, share * TAU, 0] }, () => {
        const jet = times(5, (step) => [0, Math.sin((step / 4) * Math.PI) * 0.85, 0.06 + step * 0.23] as const);
        model.noodle('#bdf0ff', jet, [0.02, 0.035, 0.05], { glow: 0.8, ink: 0, sides: 4 });
        sprites.sparkle(model.place([0, 0.1, 0.98]), '#bdf0ff', 0.2);
      }),
    );
    sprites.glow(model.place([0, height + 0.3, 0]), '#4fc4ff', radius * 1.3, 0.3);
  },
  pillar(model, { width, height }) {
    const radius = width / 2;
    const shaft: Profile = [
      [radius * 0.86, 0.2],
      [radius * 0.76, height - 0.25],
    ];
    model.lathe(MARBLE, [0, 0, 0], shaft, { pleats: { count: 8, hem: 0 } });
    model.cylinder(GOLD, [0, 0.12, 0], [radius * 1.05, radius * 0.92, 0.24], { gloss: 0.5 });
    model.cylinder(GOLD, [0, height - 0.15, 0], [radius * 0.8, radius * 1.15, 0.3], { gloss: 0.5 });
    model.ball(GOLD, [0, height, 0], [radius * 0.9, 0.24, radius * 0.9], { gloss: 0.5 });
  },
  plant(model, { width, height }, tone) {
    const radius = width / 2;
    model.cylinder(shaded(mix(candy(tone), '#fff', 0.2)), [0, 0.27, 0], [radius * 0.7, radius * 0.9, 0.54]);
    model.hoop(GOLD, [0, 0.54, 0], radius * 0.88, 0.05, { sides: 12 });
    times(3, (tier) => {
      const [reach, y] = [radius * (1 - tier * 0.2), 0.95 + (tier * (height - 1.25)) / 2];
      model.ball(LEAVES, [0, y, 0], [reach, reach * 0.86, reach], { sides: 10 });
      times(4, (_, share) => {
        const angle = share * TAU + tier;
        const at = [Math.sin(angle) * reach * 0.93, y + 0.12, Math.cos(angle) * reach * 0.93] as const;
        model.ball(tier % 2 ? '#fff0f5' : '#ff7dbb', at, 0.07, { ink: 0, sides: 5 });
      });
    });
  },
  spotlight(model, { width, height }, _, sprites) {
    const radius = width / 2;
    model.cylinder(LACQUER, [0, 0.12, 0], [radius, radius * 0.4, 0.24]);
    model.cylinder(GOLD, [0, height * 0.42, 0], [0.07, 0.05, height * 0.7]);
    model.group({ at: [0, height - 0.38, 0], turn: [TAU / 4 - 0.35, 0, 0] }, () => {
      model.cylinder(LACQUER, [0, 0, 0], [0.24, 0.34, 0.62], { gloss: 0.6 });
      model.hoop(GOLD, [0, 0.31, 0], 0.33, 0.045, { sides: 12 });
      model.ball('#fff3c9', [0, 0.31, 0], [0.3, 0.08, 0.3], { glow: 1, ink: 0 });
      addBulb(model, sprites, [0, 0.34, 0]);
      sprites.glow(model.place([0, 0.5, 0]), '#ffc070', 1.1, 0.5);
    });
  },
} satisfies Record<string, Builder>;
