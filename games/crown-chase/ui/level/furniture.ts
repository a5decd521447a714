// The picture of each kind of prop. Each fills the solid that the rules give it, with its front towards +z.
import { TAU } from '../../../../src/engine/maths.ts';
import { mix } from '../../../../src/kit/toon/batch.ts';
import { INK } from '../../../../src/kit/toon/painting.ts';
import { type Profile, times } from '../../../../src/kit/toon/shapes.ts';
import type { PropKind } from '../../rules/props.ts';
import { candy, GOLD } from '../palette.ts';
import { FIXTURES } from './fixtures.ts';
import { addBottle, addBulb, addGlass, addGown, addLipstick, type Builder, MARBLE, SIDES, shaded } from './trinkets.ts';

export const FURNITURE: Record<PropKind, Builder> = {
  ...FIXTURES,
  pedestal(model, { width, height }) {
    const radius = width / 2;
    model.cylinder(GOLD, [0, 0.07, 0], [radius, radius, 0.14], { sides: 20, gloss: 0.5 });
    const column: Profile = [
      [radius * 0.86, 0.14],
      [radius * 0.68, 0.26],
      [radius * 0.68, height - 0.36],
      [radius * 0.86, height - 0.24],
    ];
    model.lathe(MARBLE, [0, 0, 0], column, { pleats: { count: 12, hem: 0 } });
    model.cylinder(GOLD, [0, height - 0.19, 0], [radius * 0.9, radius, 0.12], { sides: 20, gloss: 0.5 });
    model.ball(['#8a0f45', '#f02d5e'], [0, height - 0.11, 0], [radius * 0.92, 0.13, radius * 0.92], { sides: 16 });
  },
  vanity(model, { width, height, depth }, tone, sprites) {
    const back = 0.1 - depth / 2;
    const middle = (height + 1) / 2;
    model.box(MARBLE, [0, 0.93, 0], [width, 0.14, depth], { round: 0.06 });
    for (const side of SIDES) {
      const x = side * (width / 2 - 0.33);
      model.box(shaded(tone % 2 ? '#46d5d8' : '#ff7dbb'), [x, 0.44, 0], [0.58, 0.88, depth - 0.1]);
      for (const y of [0.28, 0.62]) model.ball(GOLD, [x, y, depth / 2 - 0.03], 0.055, { ink: 0 });
    }
    model.box(['#a8306e', '#e0508f'], [0, middle, back], [width - 0.2, height - 1, 0.16], { round: 0.07 });
    addGlass(model, [0, middle - 0.06, back + 0.09], width - 0.76, height - 1.46);
    times(4, (index) => {
      const y = 1.2 + (index * (height - 1.6)) / 3.2;
      for (const side of SIDES) addBulb(model, sprites, [side * (width / 2 - 0.24), y, back + 0.12]);
      addBulb(model, sprites, [((index - 1.5) * (width - 0.7)) / 3, height - 0.14, back + 0.12]);
    });
    model.star(GOLD, [0, height + 0.26, back], 0.26, { glow: 0.4 });
    addLipstick(model, [-0.7, 1, 0.2]);
    for (const [index, x] of [-0.35, 0.4, 0.72].entries()) addBottle(model, candy(tone + index), [x, 1, 0.15]);
    sprites.pool(model.place([0, 0, 1.2]), '#ffae5a', 2.8, 0.35);
  },
  rack(model, { width, height, depth }, tone) {
    const end = width / 2 - 0.06;
    model.cylinder(GOLD[1], [0, height - 0.05, 0], [0.045, 0.045, width - 0.1], { turn: [0, 0, TAU / 4] });
    model.box(shaded('#7a4a9a'), [0, 0.14, 0], [width, 0.1, depth]);
    for (const side of SIDES) {
      model.cylinder(GOLD, [side * end, height / 2, 0], [0.045, 0.045, height]);
      model.ball(GOLD, [side * end, height, 0], 0.08);
    }
    const gowns = Math.round(width / 0.58);
    times(gowns, (index) => {
      const x = (index - (gowns - 1) / 2) * 0.53;
      model.group({ at: [x, 0.25 + (index % 2) * 0.12, 0], turn: [0, 0.6, 0], scale: [1, 1, 0.6] }, () => {
        const length = height - 0.5 - (index % 2) * 0.12;
        addGown(model, candy(tone + index), depth * 0.54, length);
        model.ring('#fff', [0, length - 0.04, 0], 0.2, 0.025, { arc: Math.PI, sides: 4, ink: 0 });
      });
    });
  },
  mirror(model, { width, height, depth }) {
    model.box(shaded('#a8306e'), [0, 0.1, 0], [width, 0.2, depth], { round: 0.05 });
    model.box(GOLD, [0, height / 2 + 0.08, 0], [width - 0.08, height - 0.2, 0.18], { round: 0.08, gloss: 0.4 });
    for (const turn of [0, Math.PI]) {
      model.group({ turn: [0, turn, 0] }, () =>
        addGlass(model, [0, height / 2 + 0.08, 0.1], width - 0.36, height - 0.5),
      );
    }
    model.ball('#ff2d7a', [0, height - 0.04, 0.04], 0.12, { gloss: 0.8 });
  },
  sofa(model, { width, height, depth }) {
    const velvet = ['#8a1458', '#e8458f'] as const;
    model.box(velvet, [0, (height - 0.16) / 2, 0], [width - 0.1, height - 0.2, depth - 0.05], { round: 0.1 });
    model.box(GOLD, [0, 0.08, 0], [width - 0.06, 0.1, depth], { ink: 0 });
    times(3, (index) => {
      const [x, across] = [((index - 1) * (width - 0.5)) / 3, (width - 0.5) / 3];
      model.box(['#e8458f', '#ff8fc4'], [x, height - 0.13, 0.08], [across, 0.26, depth - 0.16], { round: 0.11 });
      model.ball(velvet, [x, height - 0.02, 0.13 - depth / 2], [across * 0.66, index === 1 ? 0.42 : 0.34, 0.14]);
      model.ball(GOLD, [x, height + 0.14, 0.26 - depth / 2], 0.04, { ink: 0 });
    });
    for (const side of SIDES) {
      model.box(velvet, [side * (width / 2 - 0.15), height / 2 + 0.08, 0], [0.3, height, depth], { round: 0.14 });
      model.ball(GOLD, [side * (width / 2 - 0.15), height - 0.1, depth / 2], [0.09, 0.09, 0.03]);
    }
  },
  trunk(model, { width, height, depth }, tone) {
    const colour = tone % 2 ? '#3a9fc4' : '#8a5cd6';
    model.box(shaded(colour), [0, height * 0.31, 0], [width - 0.04, height * 0.62, depth - 0.04], { round: 0.05 });
    model.box(mix(colour, '#fff', 0.08), [0, height * 0.8, 0], [width, height * 0.38, depth], { round: 0.13 });
    for (const side of SIDES) {
      model.box(GOLD, [side * width * 0.3, height / 2, 0], [0.13, height + 0.02, depth + 0.04], { round: 0.06 });
    }
    model.box(GOLD, [0, height * 0.6, depth / 2], [0.2, 0.24, 0.06]);
    model.star('#fff0f5', [0, height, 0], 0.24, { turn: [-TAU / 4, 0.3, 0], scale: [1, 1, 0.2], ink: 0 });
  },
  table(model, { width, height }, tone) {
    const radius = width / 2;
    const cloth: Profile = [
      [radius * 0.96, 0],
      [radius * 0.9, height * 0.6],
      [radius * 0.86, height - 0.04],
    ];
    model.lathe(shaded('#b58cf0'), [0, 0, 0], cloth, { pleats: { count: 14, hem: 0 } });
    model.cylinder(MARBLE, [0, height - 0.05, 0], [radius, radius, 0.1], { sides: 22 });
    addLipstick(model, [0.42, height, 0.3]);
    addBottle(model, candy(tone), [-0.4, height, 0.3]);
    model.cylinder('#ff9ccb', [0, height, 0], [radius * 0.5, radius * 0.5, 0.012], { ink: 0 });
  },
  chair(model, { width, height }) {
    const radius = width / 2;
    const legs = height - 0.14;
    model.ball('#ff7dbb', [0, height - 0.11, 0], [radius, 0.12, radius]);
    model.hoop(GOLD, [0, legs * 0.4, 0], radius * 0.82, 0.025, { sides: 10 });
    for (const side of SIDES) {
      const lobe = { turn: [0, 0, -side * 0.55] } as const;
      model.ball('#ff7dbb', [side * 0.1, height + 0.14, 0.06 - radius], [0.16, 0.24, 0.07], lobe);
      for (const z of SIDES) {
        const splay = { turn: [-z * 0.12, 0, side * 0.12] } as const;
        model.cylinder(GOLD, [side * radius * 0.56, legs / 2, z * radius * 0.56], [0.025, 0.04, legs], splay);
      }
    }
  },
  hatboxes(model, { width, height }, tone) {
    times(3, (tier) => {
      const [radius, tall] = [(width / 2) * (1 - tier * 0.14), height / 3];
      model.cylinder(shaded(candy(tone + tier)), [0, (tier + 0.5) * tall, 0], [radius - 0.03, radius - 0.03, tall]);
      model.cylinder('#fff0f5', [0, (tier + 1) * tall - 0.04, 0], [radius, radius, 0.09]);
    });
    for (const side of SIDES) model.ball('#ff2d7a', [side * 0.13, height + 0.03, 0], [0.14, 0.08, 0.09]);
  },
  mannequin(model, { width, height }, tone) {
    addGown(model, candy(tone), width / 2, height - 0.4);
    model.ball('#f3dccb', [0, height - 0.42, 0], [0.26, 0.11, 0.16]);
    model.cylinder('#f3dccb', [0, height - 0.27, 0], [0.08, 0.06, 0.2]).ball(GOLD, [0, height - 0.1, 0], 0.1);
  },
  bag(model, { width, height }, tone) {
    const colour = tone % 2 ? '#ff6a4c' : '#7cc4ff';
    const tall = height * 0.92;
    model.box([mix(colour, INK, 0.35), colour], [0, tall / 2, 0], [width * 0.92, tall, width * 0.6], { round: 0.12 });
    model.box(mix(colour, '#fff', 0.4), [0, tall * 0.8, 0.01], [width * 0.88, 0.2, width * 0.63], { round: 0.09 });
    model.ring(GOLD, [0, tall, 0], 0.17, 0.03, { arc: Math.PI, sides: 6 });
    model.ball(GOLD, [0, tall * 0.6, width * 0.33], 0.055, { gloss: 1 });
  },
};
