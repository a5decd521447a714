// The bots of Crown Chase. Perception turns the view into a scene, the first tactic that applies gives an objective,
// and steering and swipe timing turn that into an ordinary input.
import type { Bots } from '../../../src/engine/bot.ts';
import { startTick, ticksIn } from '../../../src/engine/ticks.ts';
import { isFrenzy } from '../rules/frenzy.ts';
import type { Input } from '../rules/input.ts';
import type { Config } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import { Hands } from './hands.ts';
import { Legs } from './legs.ts';
import { createMind, type Errand, type Mind, type Tactic } from './mind.ts';
import { type Scene, Senses } from './senses.ts';
import { ambush } from './tactics/ambush.ts';
import { cutOff } from './tactics/cut-off.ts';
import { flee } from './tactics/flee.ts';
import { grab } from './tactics/grab.ts';
import { headOff } from './tactics/head-off.ts';
import { layTrail } from './tactics/lay-trail.ts';
import { search } from './tactics/search.ts';
import { touchUp } from './tactics/touch-up.ts';

/** In order of priority. */
const TACTICS: readonly Tactic[] = [grab, touchUp, flee, ambush, layTrail, headOff, cutOff, search];

export function errandFor(scene: Scene, mind: Mind): Errand | undefined {
  for (const tactic of TACTICS) {
    const errand = tactic(scene, mind);
    if (errand) return errand;
  }
  return undefined;
}

function frenziedConfig(config: Config): Config {
  const { runMetresPerSecond: speed, accelerationMetresPerSecond2: grip, frenzySpeedFactor: factor } = config.tuning;
  const tuning = { ...config.tuning, runMetresPerSecond: speed * factor, accelerationMetresPerSecond2: grip * factor };
  return { ...config, tuning };
}

export const bots: Bots<Input, View, Config> = {
  create(brief) {
    const { tuning } = brief.config;
    const mind = createMind(brief);
    const senses = new Senses(mind.floor, tuning, mind.skill.reactionSeconds);
    const legs = new Legs(mind);
    const hands = new Hands(mind);
    const setsOffAt = startTick(tuning) + ticksIn(mind.skill.reactionSeconds * (0.5 + mind.temper));
    const frenzied = frenziedConfig(brief.config);
    return {
      decide(view) {
        if (isFrenzy(view.tick, tuning)) mind.config = frenzied;
        const scene = senses.take(view);
        mind.trails.note(view);
        mind.errand = view.tick < setsOffAt ? undefined : errandFor(scene, mind);
        const { moveX, moveZ, jump } = legs.steer(scene, mind.errand);
        return { moveX, moveZ, swipe: hands.wantsToSwipe(scene), jump, isAiming: false, aim: 0, look: 0 };
      },
    };
  },
};
