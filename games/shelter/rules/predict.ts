// A player's own running and shooting, played ahead of the server by the same rules.
import { pullTrigger } from './gun.ts';
import type { Input } from './input.ts';
import { advanceByStick, collide } from './movement.ts';
import type { Config } from './state.ts';
import { townOf } from './town.ts';
import type { Own, View } from './view.ts';

export function predict(own: Own, input: Input, tick: number, view: View, config: Config): void {
  if (own.body === 'none') return;
  own.facing = input.aim;
  advanceByStick(own, input, own.speed);
  collide(own, own.body === 'zombie', townOf(config), view.shelters, tick);
  if (input.shoot) pullTrigger(own, tick, config.tuning);
}
