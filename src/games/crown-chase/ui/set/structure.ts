// The inner walls, decks and stairs.
import type { Model } from '../../../../kit/toon/model.ts';
import { times } from '../../../../kit/toon/shapes.ts';
import { type StageMap, stageOf } from '../../rules/stage.ts';
import { shaded } from './trinkets.ts';

export function addStructure(model: Model, map: StageMap): void {
  const { walls, decks, stairs } = stageOf(map);
  for (const { x, y, z, yaw, width, height, depth } of [...walls, ...decks]) {
    model.box(shaded('#9c5ca6'), [x, y + height / 2, z], [width, height, depth], { turn: [0, yaw, 0] });
  }
  for (const { x, y, z, yaw, width, height, depth } of stairs) {
    const steps = Math.ceil(height / 0.2);
    model.group({ at: [x, y, z], turn: [0, yaw, 0] }, () =>
      times(steps, (step) => {
        const middle = (step + 0.5) / steps;
        model.box(
          shaded('#c9508f'),
          [0, (middle * height) / 2, (middle - 0.5) * depth],
          [width, middle * height, depth / steps],
        );
      }),
    );
  }
}
