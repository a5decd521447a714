// Gunfire: the flash at the muzzle and the streak that flies from it.
import { ahead, flatDistance, type Spot, type Vec3, yawTowards } from '../../../../src/engine/vector.ts';
import { MUZZLE } from '../../../undead/figures/figures.ts';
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

export class Tracers {
  private flying: Tracer[] = [];
  private readonly effects: Effects;

  constructor(effects: Effects) {
    this.effects = effects;
  }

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
