// The bots of Snow Wars. Perception turns the view into a situation, the first tactic that applies gives an objective,
// and steering and throwing turn that into an ordinary input.
import type { Bot, BotBrief, Bots } from '../../../src/engine/bot.ts';
import type { Intent } from '../../../src/engine/game.ts';
import { startTick, ticksIn } from '../../../src/engine/ticks.ts';
import { IDLE, type Input } from '../rules/input.ts';
import type { Config } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import { Arm } from './arm.ts';
import { Legs } from './legs.ts';
import { createMind, type Errand, type Tactic } from './mind.ts';
import { Senses } from './senses.ts';
import { fetchPresent } from './tactics/fetch-present.ts';
import { fight } from './tactics/fight.ts';
import { hunt } from './tactics/hunt.ts';
import { retreat } from './tactics/retreat.ts';

/** In order of priority. One of the last two always applies. */
const TACTICS = [retreat, fetchPresent, fight, hunt];

export class SnowBot implements Bot<Input, View> {
  /** What he decided last time. */
  errand: Errand | undefined;
  private readonly senses: Senses;
  private readonly tactics: readonly Tactic[];
  private readonly legs: Legs;
  private readonly arm: Arm;
  private readonly setsOffAt: number;

  constructor(brief: BotBrief<Config>) {
    const mind = createMind(brief);
    this.senses = new Senses(mind);
    this.tactics = TACTICS.map((tactic) => tactic(mind));
    this.legs = new Legs(mind);
    this.arm = new Arm(mind);
    this.setsOffAt = startTick(brief.config.tuning) + ticksIn(mind.skill.reactionSeconds * mind.temper);
  }

  decide(view: View): Intent<Input> {
    const moment = this.senses.take(view);
    const { own, tick, target } = moment;
    this.errand = undefined;
    if (own.diedAt !== undefined || tick < this.setsOffAt) return { ...IDLE, yaw: own.yaw };
    for (const tactic of this.tactics) {
      const errand = tactic(moment);
      this.errand ??= errand;
    }
    const errand = this.errand!;
    const { heading, moveX, moveZ, sprint, jump } = this.legs.steer(moment, errand);
    const gesture =
      target?.isSeen && !errand.isBackTurned ? this.arm.attack(moment, target) : this.arm.look(moment, heading);
    const { yaw, pitch, throwSuper } = gesture;
    return { moveX, moveZ, sprint, jump, yaw, pitch, throw: gesture.throw, throwSuper };
  }
}

export const bots: Bots<Input, View, Config> = { create: (brief) => new SnowBot(brief) };
