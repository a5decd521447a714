// Client-side prediction of one tick for the player's own snowman. Hits, deaths and presents are not predicted.
import { stepAside } from '../../../src/engine/bumps.ts';
import { act } from './action.ts';
import { BUILD, fieldOf } from './field.ts';
import type { Input } from './input.ts';
import type { Config, Snowman } from './state.ts';
import type { View } from './view.ts';

export function predict(own: Snowman, input: Input, tick: number, { scene }: View, config: Config): void {
  if (own.diedAt !== undefined) return;
  act(own, input, tick, config);
  const { world } = fieldOf(config.map);
  scene.figures.forEach((figure, seat) => {
    if (seat !== own.seat && figure.diedAt === undefined) stepAside(world, BUILD, own, figure);
  });
}
