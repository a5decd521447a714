// One bot. Perception turns the view into a scene, the first tactic that applies gives an objective,
// and steering and swipe timing turn that into an ordinary input.
import type { Bot, BotBrief } from '../../../src/engine/bot.ts';
import { startTick, ticksIn } from '../../../src/engine/ticks.ts';
import { frenzyFactor } from '../rules/frenzy.ts';
import type { Input } from '../rules/input.ts';
import type { Config } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import { createMind, type Mind, type Objective, type Tactic } from './mind.ts';
import { Perception, type Scene } from './perception.ts';
import { Steering } from './steering.ts';
import { SwipeTimer } from './swipe-timer.ts';
import { ambush } from './tactics/ambush.ts';
import { cutOff } from './tactics/cut-off.ts';
import { flee } from './tactics/flee.ts';
import { grab } from './tactics/grab.ts';
import { headOff } from './tactics/head-off.ts';
import { layTrail } from './tactics/lay-trail.ts';
import { search } from './tactics/search.ts';
import { touchUp } from './tactics/touch-up.ts';

/** In order of priority. */
export const TACTICS: readonly Tactic[] = [grab, touchUp, flee, ambush, layTrail, headOff, cutOff, search];

export function objectiveFor(scene: Scene, mind: Mind, tactics = TACTICS): Objective | undefined {
  for (let at = 0; at < tactics.length; at++) {
    const objective = tactics[at]!(scene, mind);
    if (objective) return objective;
  }
  return undefined;
}

/** A probe brings tactics of its own. */
export function createBot(brief: BotBrief<Config>, tactics = TACTICS): Bot<Input, View> {
  const { tuning } = brief.config;
  const mind = createMind(brief);
  const perception = new Perception(mind.nav, tuning, mind.skill.reactionSeconds);
  const steering = new Steering(mind);
  const swipeTimer = new SwipeTimer(mind);
  const setsOffAt = startTick(tuning) + ticksIn(mind.skill.reactionSeconds * (0.5 + mind.temper));
  const { speed, grip } = mind;
  return {
    decide(view) {
      const frenzy = frenzyFactor(view.tick, tuning);
      mind.speed = speed * frenzy;
      mind.grip = grip * frenzy;
      const scene = perception.take(view);
      mind.trails.note(view);
      mind.objective = view.tick < setsOffAt ? undefined : objectiveFor(scene, mind, tactics);
      const { moveX, moveZ, jump } = steering.steer(scene, mind.objective);
      return { moveX, moveZ, swipe: swipeTimer.wantsToSwipe(scene), jump, isAiming: false, aim: 0, look: 0 };
    },
  };
}
