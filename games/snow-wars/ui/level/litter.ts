// Small things in the snow, too low to hide anyone or to stop a snowball. They give the eye a sense of speed.
import type { Group } from 'three';
import { TAU } from '../../../../src/engine/maths.ts';
import { groundAt } from '../../../../src/engine/world.ts';
import { Model } from '../../../../src/kit/toon/model.ts';
import { scatter } from '../../../../src/kit/toon/motion.ts';
import { times } from '../../../../src/kit/toon/shapes.ts';
import type { Field } from '../../rules/field.ts';
import { metresOutside } from '../../rules/ground.ts';
import { SNOW } from '../palette.ts';

const SQUARE_METRES_EACH = 42;

function addTuft(model: Model, paint: readonly [string, string]): void {
  times(5, (blade, share) =>
    model.group({ turn: [0.2 + scatter(blade) * 0.5, share * TAU, 0] }, () =>
      model.cylinder(paint, [0, 0.14, 0], [0.04, 0, 0.38], { sides: 3, ink: 0 }),
    ),
  );
}

const KINDS: readonly ((model: Model) => void)[] = [
  (model) => addTuft(model, ['#8f6a4c', '#e8c088']),
  (model) => addTuft(model, ['#14746e', '#4fcf9e']),
  (model) => {
    model.ball(['#6b6796', '#b3a9cc'], [0, 0.03, 0], [0.2, 0.14, 0.16], { sides: 6 });
    model.ball(['#6b6796', '#b3a9cc'], [0.26, 0.01, 0.1], [0.1, 0.08, 0.11], { sides: 5 });
  },
  (model) => {
    model.ball(SNOW, [0, 0, 0], [0.3, 0.16, 0.26], { sides: 8, glow: 0.15, ink: 0.006 });
    model.ball(SNOW, [0.32, 0, 0.08], [0.17, 0.1, 0.16], { sides: 6, glow: 0.15, ink: 0.006 });
  },
];

export function litter({ world, patches }: Field): Group {
  const model = new Model({ ink: 0.012, rim: 0, castsShadow: false, receivesShadow: true });
  times(Math.round((world.width * world.depth) / SQUARE_METRES_EACH), (key) => {
    const [x, z] = [(scatter(key * 3) - 0.5) * world.width, (scatter(key * 3 + 1) - 0.5) * world.depth];
    if (patches.some((patch) => metresOutside(patch, x, z) < 0.6)) return;
    model.group({ at: [x, groundAt(world, x, z), z], turn: [0, key, 0] }, () => KINDS[key % KINDS.length]!(model));
  });
  return model.build().root;
}
