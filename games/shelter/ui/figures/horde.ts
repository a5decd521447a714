// The zombies: rising, walking, clawing, reeling and falling.
import { ahead, type Spot, yawTowards } from '../../../../src/engine/vector.ts';
import type { Frame } from '../../../../src/kit/screen.ts';
import { ease } from '../../../../src/kit/toon/motion.ts';
import { type Cue, type FigureRenderer, type Pose, zombieLook } from '../../../undead/figures/figures.ts';
import type { View, ZombieView } from '../../rules/view.ts';
import type { Effects } from '../effects/effects.ts';
import { predictionOf } from '../prediction.ts';
import type { Shelters } from '../town/shelters.ts';
import { lookOf } from './looks.ts';
import { actionOf, fading, isAtWork, secondsSince, Walker } from './walker.ts';

const RISE_SECONDS = 1.2;
const STAGGER_SECONDS = 0.45;
const LYING_SECONDS = 2.6;
const FORGET_SECONDS = 1.5;
const CHASE_METRES_A_SECOND = 2.6;

function poseOf(zombie: ZombieView, speed: number, tick: number): { pose: Pose; age?: number } {
  const [alive, sinceHurt] = [secondsSince(zombie.bornAt, tick), secondsSince(zombie.hurtAt, tick)];
  if (sinceHurt >= 0 && sinceHurt < STAGGER_SECONDS) return { pose: 'stagger', age: sinceHurt };
  if (zombie.held !== undefined) return { pose: 'chew' };
  // Someone who has just turned is on his feet already, and only shudders.
  if (zombie.bornAt > 0 && alive < RISE_SECONDS)
    return zombie.was ? { pose: 'struggle' } : { pose: 'rise', age: alive };
  const action = isAtWork(zombie) && actionOf(zombie);
  if (action === 'claw' || action === 'barge') return { pose: 'claw' };
  if (action === 'bite' || action === 'grab')
    return { pose: 'lunge', age: 0.15 + (secondsSince(zombie.workingSince, tick) % 0.65) };
  return { pose: speed > CHASE_METRES_A_SECOND ? 'chase' : 'shamble' };
}

export class Horde {
  private readonly walkers = new Map<number, Walker>();
  /** By id: how long each has been down. */
  private readonly fallen = new Map<number, { walker: Walker; age: number }>();

  constructor(
    private readonly figureRenderer: FigureRenderer,
    private readonly effects: Effects,
    private readonly shelters: Shelters,
  ) {}

  /** It falls away from whoever shot it. */
  fell(id: number, shooter: Spot | undefined): void {
    const walker = this.walkers.get(id);
    if (!walker) return;
    if (shooter) walker.yaw = yawTowards(walker.at, shooter);
    this.fallen.set(id, { walker, age: 0 });
  }

  forget(): void {
    this.fallen.clear();
    this.walkers.clear();
  }

  draw(frame: Frame<View>): void {
    const { view, seconds } = frame;
    const { effects, walkers } = this;
    for (const zombie of view.zombies) {
      if (this.fallen.has(zombie.id)) continue;
      const own = predictionOf(frame, 'zombie', zombie.id)?.own;
      const walker = walkers.get(zombie.id) ?? this.enter(zombie, view.tick);
      walker.seenAt = effects.time;
      walker.move(own ?? zombie, (own ?? zombie).facing, own ? 30 : 8, seconds);
      const { at, yaw, speed } = walker;
      const { pose, age } = poseOf(zombie, speed, view.tick);
      const cue: Cue = { at, yaw, speed, pose, flash: fading(zombie.hurtAt, view.tick, 0.2) * 0.5 };
      if (age !== undefined) cue.age = age;
      if (!this.figureRenderer.draw(walker, cue, seconds)) continue;
      effects.shadow(at, 0.85);
      if (pose === 'claw') this.shelters.claw(ahead(at, yaw, 0.7));
    }
    for (const [id, { seenAt }] of walkers) if (effects.time - seenAt > FORGET_SECONDS) walkers.delete(id);
    this.drawFallen(seconds);
  }

  private enter(zombie: ZombieView, tick: number): Walker {
    const walker = new Walker(zombie.was ? lookOf(zombie.was, true) : zombieLook(zombie.id), zombie);
    this.walkers.set(zombie.id, walker);
    if (!zombie.was && fading(zombie.bornAt - 3, tick, RISE_SECONDS)) this.effects.play('unearth', zombie, 0.3);
    return walker;
  }

  private drawFallen(seconds: number): void {
    for (const [id, body] of this.fallen) {
      const { walker, age } = body;
      const at = ahead(walker.at, walker.yaw, -ease(age, -0.4, 0.4) * 1.4 + 0.7);
      const sunk = ease(age, LYING_SECONDS - 1, LYING_SECONDS);
      const cue: Cue = {
        at: { ...at, y: -sunk * 1.1 },
        yaw: walker.yaw,
        pose: 'fall',
        age,
        flash: ease(age, 0.2, 0) * 0.5,
      };
      this.figureRenderer.draw(walker, cue, seconds);
      this.effects.mark(at, {
        stamp: 'puff',
        colour: '#6fc040',
        radius: 0.9,
        spin: id,
        opacity: ease(age, 0.2, 0.5) * (1 - sunk) * 0.45,
      });
      body.age += seconds;
      if (body.age > LYING_SECONDS) this.fallen.delete(id);
    }
  }
}
