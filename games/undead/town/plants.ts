// The models of what grows. The parts that take a dye differ a little from copy to copy.
import type { Paint } from '../../../src/kit/toon/batch.ts';
import { Model } from '../../../src/kit/toon/model.ts';
import { faceted, type Profile, sphere, times } from '../../../src/kit/toon/shapes.ts';
import { SCENERY } from './chunks.ts';
import { DARK, PAINTED, WOOD } from './palette.ts';

const BLADE: Profile = [
  [0.08, 0],
  [0, 0.44],
];

const lowModel = (): Model => new Model({ ink: 0, rim: 0, castsShadow: false, receivesShadow: true });

function addBlades(model: Model, paint: Paint = ['#3f7a66', '#90c080']): Model {
  for (const lean of [-0.5, 0, 0.5]) {
    model.lathe(paint, [-lean * 0.14, 0, 0], BLADE, { sides: 3, turn: [0, 0, lean], glow: 0.12 });
  }
  return model;
}

function pine(paint: Paint): Model {
  const model = new Model({ ...SCENERY, receivesShadow: false });
  times(3, (tier) => {
    const profile: Profile = [
      [0, 0],
      [1.35 - tier * 0.33, 0],
      [0.6 - tier * 0.12, 0.7],
      [0, 1.5],
    ];
    const part = { pleats: { count: 6, hem: 0.12 }, dye: 1, glow: 0.08 };
    model.lathe(paint, [0, 0.75 + tier * 0.85, 0], profile, { ...part, turn: [0, tier, 0] });
  });
  return model.cylinder(WOOD, [0, 0.5, 0], [0.3, 0.2, 1], { sides: 6 });
}

function cactus(): Model {
  const model = new Model({ ...SCENERY, receivesShadow: false });
  const [paint, part] = [['#2c7868', '#70c088'] as const, { sides: 7, dye: 1, glow: 0.1 }];
  const limb = (x: number, foot: number, top: number, radius: number): Model =>
    model
      .cylinder(paint, [x, (foot + top) / 2, 0], [radius, radius, top - foot], part)
      .ball(paint[1], [x, top, 0], radius, part);
  limb(0, 0, 2.2, 0.36).ball('#ff80b0', [0.1, 2.55, 0.1], 0.13, { sides: 5, glow: 0.4, ink: 0.02 });
  for (const [x, y] of [
    [-0.72, 0.85],
    [0.72, 1.2],
  ] as const) {
    limb(x, y, y + 0.75, 0.22).ball(paint[0], [x * 0.7, y, 0], [0.44, 0.22, 0.22], part);
  }
  return model;
}

/** Cargo on a quay. */
function crates(): Model {
  const model = new Model({ ...SCENERY, receivesShadow: false });
  for (const [y, side, yaw] of [
    [0.55, 1.1, 0],
    [1.5, 0.8, 0.5],
  ] as const) {
    model.group({ at: [0, y, 0], turn: [0, yaw, 0] }, () => {
      model.box(['#a89088', '#f0e0d0'], [0, 0, 0], [side, side, side], { bevel: 0.05, dye: 1 });
      for (const x of [-0.3, 0.3]) model.box(DARK, [x * side, 0, 0], [0.07, side + 0.03, side + 0.03], PAINTED);
    });
  }
  return model;
}

function cobbles(): Model {
  const model = lowModel();
  times(3, (stone) => model.box('#8898b0', [stone * 0.3 - 0.3, 0, (stone % 2) * 0.42], [0.52, 0.05, 0.36], { dye: 1 }));
  return model;
}

const drift = (): Model => lowModel().ball(['#a8b4d8', '#d0d8ec'], [0, 0, 0], [0.6, 0.14, 0.4], { sides: 6 });

function flowers(): Model {
  const model = addBlades(lowModel());
  for (const x of [-0.3, 0, 0.3]) {
    model.ball('#fff', [x, 0.42 - Math.abs(x) * 0.35, 0.05], 0.075, { sides: 4, dye: 1, glow: 0.2 });
  }
  return model;
}

/** People walk through it, so it lies flat. */
function fern(): Model {
  const model = new Model({ ink: 0.02, rim: 0, castsShadow: false, receivesShadow: true });
  times(6, (leaf) =>
    model.group({ turn: [-0.35 - (leaf % 2) * 0.3, leaf * 1.05, 0] }, () =>
      model.ball(['#38786c', '#5ca884'], [0, 0.03, 0.36], [0.17, 0.04, 0.36], { sides: 4, dye: 1, glow: 0.08 }),
    ),
  );
  return model;
}

function pebbles(): Model {
  const model = lowModel();
  times(3, (stone) => {
    const size = 0.2 - stone * 0.05;
    const at = [stone * 0.28, 0.02, (stone % 2) * 0.26] as const;
    model.add(faceted(sphere(5)), ['#587078', '#90a0a0'], { at, turn: [0.4, stone, 0] }, [
      size * 1.2,
      size * 0.8,
      size,
    ]);
  });
  return model;
}

const WHITE = ['#fff'];
const GREENS = ['#fff', '#d8f0ff', '#e8ffd8', '#c8d8e8'];

export const PLANTS = {
  pine: { model: (): Model => pine(['#286478', '#5cbc94']), dyes: GREENS },
  fir: { model: (): Model => pine(['#38788c', '#ffffff']), dyes: ['#fff', '#e0ecff'] },
  cactus: { model: cactus, dyes: GREENS },
  crates: { model: crates, dyes: ['#e0a868', '#f07868', '#60c8c8', '#e8c060'] },
  cobbles: { model: cobbles, dyes: ['#fff', '#d8dcec'] },
  drift: { model: drift, dyes: WHITE },
  straw: { model: (): Model => addBlades(lowModel(), ['#806058', '#d8bc88']), dyes: WHITE },
  tuft: { model: (): Model => addBlades(lowModel()), dyes: WHITE },
  flowers: { model: flowers, dyes: ['#ffe9cf', '#ffb0d0', '#c8b0ff'] },
  fern: { model: fern, dyes: GREENS },
  pebbles: { model: pebbles, dyes: WHITE },
};

export type Plant = keyof typeof PLANTS;
