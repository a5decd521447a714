// A player's input at a shared camera, which always looks north. That picture shows her what poor sight should hide,
// so poor sight makes her stray from her course instead.
import { lerp, TAU } from '../../../src/engine/maths.ts';
import { TICKS_PER_SECOND } from '../../../src/engine/ticks.ts';
import type { Controls } from '../../../src/kit/input/controls.ts';
import type { Steering } from '../../../src/kit/screen.ts';
import type { Input } from '../rules/input.ts';
import type { Config } from '../rules/state.ts';
import type { Tuning } from '../rules/tuning.ts';
import type { View } from '../rules/view.ts';

/** The widest stray, as her sight begins to fail and with no makeup left. She can still reach a mirror. */
const STRAY_RADIANS = { low: 0.45, bare: 0.9 };
const SWAY_SECONDS = 1.7;

/** A hunter runs true while the crown's wearer is within her sight. The wearer strays, as she cannot see her hunters. */
function strayOf({ own, crown, rivals }: View, tick: number, { lowMakeup }: Tuning): number {
  const seesCrown = crown.holder === undefined || rivals.some(({ id }) => id === crown.holder);
  if (!own || own.makeup >= lowMakeup || seesCrown) return 0;
  const widest = lerp(STRAY_RADIANS.bare, STRAY_RADIANS.low, own.makeup / lowMakeup);
  return widest * Math.sin((tick / TICKS_PER_SECOND / SWAY_SECONDS) * TAU + own.seat);
}

export function steer(controls: Controls, { tuning }: Config): Steering<Input, View> {
  let stray = 0;
  return {
    follow({ view, ownTick }): void {
      stray = strayOf(view, ownTick, tuning);
    },
    intent() {
      const { x, y } = controls.move();
      const [sine, cosine] = [Math.sin(stray), Math.cos(stray)];
      return {
        moveX: x * cosine + y * sine,
        moveZ: x * sine - y * cosine,
        isAiming: false,
        aim: 0,
        swipe: controls.takePress('swipe'),
        jump: controls.takePress('jump'),
        look: 0,
      };
    },
  };
}
