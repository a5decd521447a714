// One shelter's shield at work: its dome, the lights of its pylons, and its generator's gauge and smoke.
import { clamp, lerp, TAU } from '../../../../src/engine/maths.ts';
import { ahead, type Vec3 } from '../../../../src/engine/vector.ts';
import { mix } from '../../../../src/kit/toon/batch.ts';
import { screenColour } from '../../../../src/kit/toon/instances.ts';
import { damp, ease } from '../../../../src/kit/toon/motion.ts';
import { type Triple, times } from '../../../../src/kit/toon/shapes.ts';
import { SHELTER_RADIUS, type Site } from '../../rules/town.ts';
import type { Effects } from '../effects/effects.ts';
import { EMITTER, EXHAUST, GAUGE, pylonsOf } from './camp.ts';
import { Dome } from './dome.ts';

/** Below this fraction of its maximum strength it reddens and flickers. */
export const LOW = 0.24;
const TINTS = ['#ff3858', '#ff4870', '#d860d0', '#7098ff', '#29ccff'];
const CELLS = 5;
const SHUT = 1.1;

export class Shield {
  readonly dome: Dome;
  readonly site: Site;
  private readonly pylons: Vec3[];
  private readonly effects: Effects;
  private wasUp: boolean | undefined;
  private surge = 0;

  constructor(site: Site, hasGate: boolean, effects: Effects) {
    this.site = site;
    this.effects = effects;
    this.dome = new Dome(site, hasGate);
    this.pylons = pylonsOf(site).map((tip) => this.placed(tip));
  }

  refuel(): void {
    this.surge = 1;
    this.effects.play('charge', this.placed(GAUGE), 1.6);
  }

  /** `strength` is a fraction of the maximum. */
  draw(strength: number): void {
    const { effects, dome, site } = this;
    const { height, wholeness, brightness, tint } = dome.uniforms;
    const isUp = strength > 0;
    if (this.wasUp === undefined) height.value = isUp ? SHUT : 0;
    else if (isUp !== this.wasUp) this.turn(isUp);
    this.wasUp = isUp;
    this.surge = damp(this.surge, 0, 3, effects.seconds);
    height.value = clamp(height.value + effects.seconds * (isUp ? 1.3 : -1.8), 0, SHUT);
    dome.visible = height.value > 0;
    dome.age(effects.seconds);
    if (!effects.isSeen(site, SHELTER_RADIUS + 4)) return;

    const colour = TINTS[Math.round(ease(strength, LOW * 0.4, LOW * 1.15) * (TINTS.length - 1))]!;
    const stutter = ease(strength, LOW, LOW / 2) * ease(effects.flicker(site.x), 0.1, 0.5);
    const power = lerp(0.9, 1.2, strength) * (1 - stutter * 0.6) + this.surge * 0.8;
    tint.value.copy(screenColour(colour));
    brightness.value = power;
    wholeness.value = lerp(0.25, 1.1, ease(strength, 0, 0.55)) + this.surge;
    this.drawGauge(strength, colour);
    if (!isUp) {
      effects.sprites.glow(this.placed(EMITTER), '#ff3040', 1.8, 0.6 + Math.sin(effects.time * 5) * 0.35);
      return;
    }

    effects.pool(site, colour, SHELTER_RADIUS * 1.6, 0.15 * power);
    effects.trickle('smoke', this.placed(EXHAUST), EXHAUST[1], 3);
    for (const [index, at] of [this.placed(EMITTER), ...this.pylons].entries()) {
      const radius = index ? 0.15 : 0.3;
      effects.sprites.glow(at, colour, radius * 7, 0.8 * power);
      effects.sprites.glow(at, '#fff', radius * 2.6, power);
    }
  }

  private drawGauge(strength: number, colour: string): void {
    times(CELLS, (cell) => {
      const at = this.placed([GAUGE[0] + (cell - 2) * 0.27, GAUGE[1], GAUGE[2]]);
      const paint = strength * CELLS > cell ? mix(colour, '#fff', 0.3) : '#463a70';
      this.effects.sprites.add(at, { stamp: 'scrap', colour: paint, radius: 0.2, spin: TAU / 4 });
    });
  }

  private turn(isUp: boolean): void {
    const { effects, site } = this;
    effects.play('surge', site);
    if (isUp) return;
    times(30, (shard) => {
      const rise = (shard % 5) * 0.3 + 0.15;
      const at = ahead({ ...site, y: 0 }, shard * 2.4, Math.cos(rise) * SHELTER_RADIUS);
      effects.play('shatter', at, Math.sin(rise) * SHELTER_RADIUS);
    });
  }

  private placed([x, y, z]: Triple): Vec3 {
    return { x: this.site.x + x, y, z: this.site.z + z };
  }
}
