// Gunfire: everyone's tracers, and the player's own aim line and predicted shots.
import { ahead, flatDistance, type Spot, type Vec3, yawTowards } from '../../../../src/engine/vector.ts';
import { MUZZLE } from '../../../undead/figures/figures.ts';
import { ticksIn } from '../../rules/clock.ts';
import type { Config } from '../../rules/state.ts';
import { BODY_RADIUS, townOf } from '../../rules/town.ts';
import type { Own, View } from '../../rules/view.ts';
import type { Effects } from './effects.ts';

const FLASH_SECONDS = 0.11;
const LIFE_SECONDS = 0.26;
const METRES_A_SECOND = 75;
const STREAK_METRES = 1.3;

interface Tracer {
  muzzle: Vec3;
  yaw: number;
  metres: number;
  age: number;
}

/** Gunfire: the flash at the muzzle and the streak that flies from it. */
export class Tracers {
  private flying: Tracer[] = [];

  constructor(private readonly effects: Effects) {}

  fire(from: Spot, to: Spot): void {
    const yaw = yawTowards(from, to);
    const muzzle = ahead({ ...from, y: MUZZLE.height + 0.15 }, yaw, MUZZLE.ahead);
    this.flying.push({ muzzle, yaw, metres: flatDistance(from, to) - MUZZLE.ahead, age: 0 });
    this.effects.play('casing', ahead(muzzle, yaw, -0.6), 1.2);
  }

  /** A tracer ages only after it has been drawn, so that even the slowest screen shows every shot. */
  draw(): void {
    const { effects } = this;
    const { sprites } = effects;
    for (const tracer of this.flying) {
      const { muzzle, yaw, metres, age } = tracer;
      const along = { spin: yaw + Math.PI, isFlat: true };
      const heat = 1 - age / FLASH_SECONDS;
      if (heat > 0) {
        effects.pool(muzzle, '#ffa030', 3.4, heat * 0.5);
        sprites.add(muzzle, { ...along, stamp: 'blaze', colour: '#ffd83c', radius: 1 + heat * 0.6 });
        sprites.glow(muzzle, '#ffa030', 1.9, heat);
        sprites.sparkle(ahead(muzzle, yaw, 0.25), '#fff3c0', 0.4 + heat * 0.5);
      }
      const head = 4 + age * METRES_A_SECOND;
      for (let link = 0; link < 4; link++) {
        const middle = Math.min(head, metres) - STREAK_METRES * (1 + link * 1.2);
        const opacity = (1 - age / LIFE_SECONDS) / (1 + link * 0.7);
        if (middle < STREAK_METRES / 2) break;
        sprites.add(ahead(muzzle, yaw, middle), {
          ...along,
          stamp: 'streak',
          colour: '#fff0a0',
          radius: STREAK_METRES,
          opacity,
        });
      }
      tracer.age += effects.seconds;
    }
    this.flying = this.flying.filter(({ age }) => age < LIFE_SECONDS);
  }
}

const STEP_METRES = 0.25;
const DOT_METRES = 0.8;

export class OwnGun {
  private shownAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly config: Config,
    private readonly effects: Effects,
    private readonly tracers: Tracers,
  ) {}

  forget(): void {
    this.shownAt = Number.NEGATIVE_INFINITY;
  }

  /** Returns whether he has just fired. */
  draw(own: Own, { zombies }: View, ownTick: number): boolean {
    const metres = this.reach(own, zombies);
    const gun = { x: own.x, y: MUZZLE.height, z: own.z };
    for (let along = MUZZLE.ahead + DOT_METRES; own.rounds && along < metres; along += DOT_METRES) {
      const opacity = 0.5 - (along / this.config.tuning.gun.rangeMetres) * 0.3;
      this.effects.sprites.add(ahead(gun, own.facing, along), {
        stamp: 'disc',
        colour: '#ffe9c0',
        radius: 0.06,
        opacity,
      });
    }
    // The server may move a predicted shot by a tick or two, which does not make it another shot.
    const isNew = own.shotAt - this.shownAt > ticksIn(this.config.tuning.gun.shotSeconds) / 2;
    if (!isNew || own.shotAt <= 0 || ownTick - own.shotAt > ticksIn(0.5)) return false;
    this.shownAt = own.shotAt;
    this.tracers.fire(own, ahead(own, own.facing, metres));
    return true;
  }

  /** How far a round would seem to fly. The rules decide what it really hits. */
  private reach(own: Own, zombies: View['zombies']): number {
    const [sin, cos] = [Math.sin(own.facing), Math.cos(own.facing)];
    let metres = this.config.tuning.gun.rangeMetres;
    for (const { x, z } of zombies) {
      const [along, aside] = [(x - own.x) * sin + (z - own.z) * cos, (x - own.x) * cos - (z - own.z) * sin];
      if (along > 0 && Math.abs(aside) < BODY_RADIUS * 1.5) metres = Math.min(metres, along);
    }
    const isIndoors = ({ x, z }: Vec3): boolean =>
      townOf(this.config).buildings.some(
        (box) => Math.abs(x - box.x) < box.width / 2 && Math.abs(z - box.z) < box.depth / 2,
      );
    for (let along = 0; along < metres; along += STEP_METRES)
      if (isIndoors(ahead(own, own.facing, along))) return along;
    return metres;
  }
}
