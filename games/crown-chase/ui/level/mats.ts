// The mat in front of each vanity. A lipstick means free, an hourglass busy, and a cross that it turns you away.
// The beads round its edge fill during a touch-up, and empty while you are barred.
import { TAU } from '../../../../src/engine/maths.ts';
import { ticksIn } from '../../../../src/engine/ticks.ts';
import { ahead, distance, raised, type Vec3 } from '../../../../src/engine/vector.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import { stageOf } from '../../rules/stage.ts';
import type { Config } from '../../rules/state.ts';
import { isBarredFrom, isOnMat } from '../../rules/vanities.ts';
import type { View } from '../../rules/view.ts';
import type { AnimationState } from '../characters/animation.ts';
import { FREE_MAT } from '../palette.ts';
import type { StageSprites } from '../stamps.ts';

type MatState = 'free' | 'busy' | 'barred';

const BEADS = 20;
const COLOURS: Record<MatState, { rim: string; pile: string }> = {
  free: { rim: FREE_MAT, pile: '#1d8f7c' },
  busy: { rim: '#ffc93c', pile: '#9a5a2a' },
  barred: { rim: '#b3a5bd', pile: '#4d3673' },
};

function matState({ view, ownTick }: Frame<View>, vanity: number): MatState {
  const { own, busyVanities } = view;
  if (own && isBarredFrom(own, vanity, ownTick)) return 'barred';
  return busyVanities[vanity] || own?.touchUp?.vanity === vanity ? 'busy' : 'free';
}

export function nearestFreeMat(frame: Frame<View>, from: Vec3, { map }: Config): Vec3 | undefined {
  const free = stageOf(map).vanities.filter((_, vanity) => matState(frame, vanity) === 'free');
  return free.map(({ mat }) => mat).sort((a, b) => distance(from, a) - distance(from, b))[0];
}

export function drawMats(
  sprites: StageSprites,
  frame: Frame<View>,
  animations: readonly AnimationState[],
  config: Config,
): void {
  const { tuning } = config;
  const radius = tuning.matRadiusMetres;
  for (const [index, vanity] of stageOf(config.map).vanities.entries()) {
    const state = matState(frame, index);
    const { rim, pile } = COLOURS[state];
    const at = raised(vanity.mat, 0.015);
    sprites.add(at, { isFlat: true, stamp: 'disc', colour: pile, radius: radius * 1.04 });
    sprites.add(at, { isFlat: true, stamp: 'ring', colour: rim, radius: radius * 1.06 });
    sprites.add(ahead(at, vanity.prop.yaw, 0.05), { isFlat: true, stamp: state, colour: rim, radius: radius * 0.56 });
    if (state === 'free') {
      const ripple = (frame.view.tick / 80) % 1;
      sprites.add(at, {
        isFlat: true,
        stamp: 'ring',
        colour: rim,
        radius: radius * (1.06 + ripple * 0.35),
        opacity: (1 - ripple) * 0.6,
      });
      continue;
    }
    const user = animations.find((animation) => animation.act === 'touchUp' && isOnMat(animation, vanity, tuning));
    const barredTicks = (frame.view.own?.bar?.until ?? 0) - frame.ownTick;
    const share = state === 'barred' ? barredTicks / ticksIn(tuning.vanityBarSeconds) : (user?.progress ?? 0);
    for (let bead = 0; bead < share * BEADS; bead++) {
      const place = ahead(at, vanity.prop.yaw + Math.PI - (bead / BEADS) * TAU, radius * 1.16);
      sprites.add(place, { isFlat: true, stamp: 'disc', colour: '#fff', radius: 0.14 });
    }
  }
}
