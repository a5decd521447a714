// The player's own gun, from his predicted body: the line that he aims along, and each shot as he fires it.
import { ahead, type Vec3 } from '../../../../src/engine/vector.ts';
import { MUZZLE } from '../../../undead/figures/figures.ts';
import { ticksIn } from '../../rules/clock.ts';
import type { Config } from '../../rules/state.ts';
import { BODY_RADIUS, townOf } from '../../rules/town.ts';
import type { Own, View } from '../../rules/view.ts';
import type { Effects } from './effects.ts';
import type { Tracers } from './tracers.ts';

const STEP_METRES = 0.25;
const DOT_METRES = 0.8;

export class OwnGun {
  private shownAt = Number.NEGATIVE_INFINITY;
  private readonly config: Config;
  private readonly effects: Effects;
  private readonly tracers: Tracers;

  constructor(config: Config, effects: Effects, tracers: Tracers) {
    this.config = config;
    this.effects = effects;
    this.tracers = tracers;
  }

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
