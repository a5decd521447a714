// Client-side prediction of one tick for the player's own contestant: the server's rules, run against the newest view.
import { giveWay, stepAside } from '../../../src/engine/bumps.ts';
import { TICK_SECONDS } from '../../../src/engine/ticks.ts';
import { isChaseOn } from './clock.ts';
import type { Input } from './input.ts';
import { run } from './movement.ts';
import { BUILD, stageOf } from './stage.ts';
import type { Config, Contestant } from './state.ts';
import { tendMakeup, vanityWanted } from './vanities.ts';
import type { View } from './view.ts';

/** A rival is assumed to keep her course for this long. */
const GUESS_SECONDS = 0.25;

export function predict(own: Contestant, input: Input, tick: number, view: View, config: Config): void {
  if (!isChaseOn(tick, config.tuning)) return;
  run(own, input, tick, view, config);

  const seconds = Math.min(GUESS_SECONDS, (tick - view.tick) * TICK_SECONDS);
  for (const { x, y, z, vx, vz, touchUp } of view.rivals) {
    const share = giveWay(own.touchUp !== undefined, touchUp !== undefined);
    stepAside(stageOf(config.map).world, BUILD, own, { x: x + vx * seconds, y, z: z + vz * seconds }, share);
  }

  tendMakeup(own, tick, config);
  const vanity = vanityWanted(own, tick, config);
  if (vanity !== undefined && !view.busyVanities[vanity]) own.touchUp = { vanity, startedAt: tick };
}
