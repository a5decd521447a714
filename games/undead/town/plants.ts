// The models of what grows. The parts that take a dye differ a little from copy to copy.
import { Model } from '../../../src/kit/toon/model.ts';
import { faceted, type Profile, sphere, times } from '../../../src/kit/toon/shapes.ts';
import { SCENERY } from './chunks.ts';
import { WOOD } from './palette.ts';

const BLADE: Profile = [
  [0.08, 0],
  [0, 0.44],
];

const lowModel = (): Model => new Model({ ink: 0, rim: 0, castsShadow: false, receivesShadow: true });

function addBlades(model: Model): Model {
  for (const lean of [-0.5, 0, 0.5]) {
    model.lathe(['#3f7a66', '#90c080'], [-lean * 0.14, 0, 0], BLADE, { sides: 3, turn: [0, 0, lean], glow: 0.12 });
  }
  return model;
}

function pine(): Model {
  const model = new Model({ ...SCENERY, receivesShadow: false });
  times(3, (tier) => {
    const profile: Profile = [
      [0, 0],
      [1.35 - tier * 0.33, 0],
      [0.6 - tier * 0.12, 0.7],
      [0, 1.5],
    ];
    const part = { pleats: { count: 6, hem: 0.12 }, dye: 1, glow: 0.08 };
    model.lathe(['#286478', '#5cbc94'], [0, 0.75 + tier * 0.85, 0], profile, { ...part, turn: [0, tier, 0] });
  });
  return model.cylinder(WOOD, [0, 0.5, 0], [0.3, 0.2, 1], { sides: 6 });
}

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
  pine: { model: pine, dyes: GREENS },
  tuft: { model: (): Model => addBlades(lowModel()), dyes: WHITE },
  flowers: { model: flowers, dyes: ['#ffe9cf', '#ffb0d0', '#c8b0ff'] },
  fern: { model: fern, dyes: GREENS },
  pebbles: { model: pebbles, dyes: WHITE },
};

export type Plant = keyof typeof PLANTS;
