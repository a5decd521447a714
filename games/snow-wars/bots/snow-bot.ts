// One bot. Perception turns the view into a situation, the first tactic that applies gives an objective,
// and steering and throwing turn that into an ordinary input.

import type { Bot, BotBrief } from '../../../src/engine/bot.ts';
import type { Intent } from '../../../src/engine/game.ts';
import { startTick, ticksIn } from '../../../src/engine/ticks.ts';
import { IDLE, type Input } from '../rules/input.ts';
import type { Config } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import { createMind, type Mind, type Objective, type Tactic } from './mind.ts';
import { Perception } from './perception.ts';
import { Steering } from './steering.ts';
import { fetchPresent } from './tactics/fetch-present.ts';
import { fight } from './tactics/fight.ts';
import { hunt } from './tactics/hunt.ts';
import { retreat } from './tactics/retreat.ts';
import { snatchPresent } from './tactics/snatch-present.ts';
import { windDown } from './tactics/wind-down.ts';
import { Thrower } from './thrower.ts';

/** In order of priority. One of the last two always applies. */
const TACTICS = [retreat, fetchPresent, snatchPresent, windDown, fight, hunt];

export class SnowBot implements Bot<Input, View> {
  /** What he decided last time. */
  objective: Objective | undefined;
  private readonly perception: Perception;
  private readonly tactics: readonly Tactic[];
  private readonly steering: Steering;
  private readonly thrower: Thrower;
  private readonly setsOffAt: number;

  /** A probe brings tactics of its own. */
  constructor(brief: BotBrief<Config>, tactics: readonly ((mind: Mind) => Tactic)[] = TACTICS) {
    const mind = createMind(brief);
    this.perception = new Perception(mind);
    this.tactics = tactics.map((tactic) => tactic(mind));
    this.steering = new Steering(mind);
    this.thrower = new Thrower(mind);
    this.setsOffAt = startTick(brief.config.tuning) + ticksIn(mind.skill.reactionSeconds * mind.temper);
  }

  decide(view: View): Intent<Input> {
    const situation = this.perception.take(view);
    const { own, tick, target } = situation;
    this.objective = undefined;
    if (own.diedAt !== undefined || tick < this.setsOffAt) return { ...IDLE, yaw: own.yaw };
    let first: Objective | undefined;
    for (let at = 0; at < this.tactics.length; at++) {
      const objective = this.tactics[at]!(situation);
      first ??= objective;
    }
    const objective = first!;
    this.objective = objective;
    const { heading, moveX, moveZ, sprint, jump } = this.steering.steer(situation, objective);
    const aimInput =
      target?.isSeen && !objective.isBackTurned
        ? this.thrower.attack(situation, target)
        : this.thrower.look(situation, heading);
    const { yaw, pitch, throwSuper } = aimInput;
    return { moveX, moveZ, sprint, jump, yaw, pitch, throw: aimInput.throw, throwSuper };
  }
}
