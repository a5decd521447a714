// Turns a strategy into a player's inputs: it walks to the objective, keeps clear of zombies, and shoots.
import type { Bot, BotBrief } from '../../../src/engine/bot.ts';
import type { Intent } from '../../../src/engine/game.ts';
import { wrapAngle } from '../../../src/engine/maths.ts';
import { between, createRandom, type Random } from '../../../src/engine/random.ts';
import { flatDistance, type Spot, yawTowards } from '../../../src/engine/vector.ts';
import { ticksIn } from '../rules/clock.ts';
import { IDLE, type Input } from '../rules/input.ts';
import { swerve, WARY_METRES } from '../rules/people/steering.ts';
import type { Config } from '../rules/state.ts';
import { townOf } from '../rules/town.ts';
import type { View } from '../rules/view.ts';
import { isInTown } from '../rules/world.ts';
import type { Objective, Strategy } from './objectives.ts';
import { type Scene, sceneOf, targetOf } from './perception.ts';
import type { Skill } from './skill.ts';

const STILL = { x: 0, z: 0 };

/** A shut gate opens within this time, so a bot that stays in one place for longer is stuck. */
const SNAG_TICKS = ticksIn(1);

/** It reconsiders where to go as often as a companion does. It steers and shoots at every view. */
const CHOICE_TICKS = 6;

export class Survivor implements Bot<Input, View> {
  private readonly random: Random;
  private choice: { objective: Objective; tick: number } | undefined;
  private aimingSince: number | undefined;
  private progress = { x: 0, z: 0, tick: 0 };

  constructor(
    private readonly brief: BotBrief<Config>,
    private readonly skill: Skill,
    private readonly strategy: Strategy,
  ) {
    this.random = createRandom(brief.seed);
  }

  decide(view: View): Intent<Input> {
    const own = view.own!;
    const me = own.body === 'person' ? view.people.find(({ id }) => id === own.id) : undefined;
    // As a zombie it keeps out of its friends' way.
    if (!me || !isInTown(me)) return IDLE;
    const scene = sceneOf(view, me, this.brief.config, this.skill);
    if (!this.choice || view.tick >= this.choice.tick + CHOICE_TICKS)
      this.choice = { objective: this.strategy(scene), tick: view.tick };
    const { objective } = this.choice;
    const way = this.wayOf(objective, scene);
    const target = targetOf(scene);
    this.aimingSince = target ? (this.aimingSince ?? view.tick) : undefined;
    const shoot = target !== undefined && view.tick - this.aimingSince! >= ticksIn(scene.skill.aimSeconds);
    if (shoot) this.aimingSince = view.tick;
    const error = shoot ? between(this.random, -scene.skill.wobble, scene.skill.wobble) : 0;
    return {
      moveX: way.x,
      moveZ: way.z,
      aim: target ? wrapAngle(yawTowards(own, target) + error) : way === STILL ? own.facing : yawTowards(STILL, way),
      shoot,
      use: own.use !== undefined && own.use === objective.use,
      call: own.call !== undefined && own.call === objective.call,
    };
  }

  private wayOf({ to, metres }: Objective, { view, own, threats, skill }: Scene): Spot {
    const { flow, clearance, sites } = townOf(this.brief.config);
    // A path to someone who moves is costly, so the straight line is tried first.
    const next = !clearance.isClear(own, to) ? flow.next(own, to) : flatDistance(own, to) <= metres ? own : to;
    const stride = flatDistance(own, next);
    let way = stride === 0 ? STILL : { x: (next.x - own.x) / stride, z: (next.z - own.z) / stride };
    const near = threats.filter((zombie) => zombie.held === undefined && flatDistance(zombie, own) < WARY_METRES);
    if (near.length && flatDistance(near[0]!, own) < skill.waryMetres) way = swerve(own, way, near, clearance);
    const isAtGate = sites.some(({ gate }) => flatDistance(gate, own) < 1.5);
    if (way === STILL || isAtGate || flatDistance(own, this.progress) > 0.5)
      this.progress = { x: own.x, z: own.z, tick: view.tick };
    const snagged = Math.floor((view.tick - this.progress.tick) / SNAG_TICKS);
    return snagged === 0 ? way : snagged % 2 ? { x: way.z, z: -way.x } : { x: -way.z, z: way.x };
  }
}
