// Damage direction indicators: an arc round the crosshair that tracks the source, and snow on that edge of the screen.
import type { Camera } from 'three';
import { wrapAngle } from '../../../../src/engine/maths.ts';
import { element, icon, setShown, setStyle } from '../../../../src/kit/hud/elements.ts';
import { ease } from '../../../../src/kit/toon/motion.ts';
import { SPLAT } from './signs.ts';

const HIT_SECONDS = 1.5;
/** Hits from within this angle of each other share an arc. */
const SAME_RADIANS = 0.35;

const yawOf = ({ matrixWorldInverse: { elements } }: Camera): number => Math.atan2(-elements[2]!, -elements[10]!);

export class DamageIndicator {
  readonly element = element('div', 'snow-blows');
  private readonly hits = Array.from({ length: 4 }, () => ({
    arc: element('div', 'snow-arc', icon('M112 62Q176 28 222 26L256 -14L290 26Q336 28 400 62L382 92Q256 28 130 92Z')),
    snow: element('div', 'snow-splat', icon(SPLAT)),
    yaw: 0,
    age: HIT_SECONDS,
  }));

  constructor() {
    this.element.append(...this.hits.map(({ snow }) => snow), ...this.hits.map(({ arc }) => arc));
  }

  add(yaw: number, camera: Camera): void {
    const hit =
      this.hits.find((each) => each.age < HIT_SECONDS && Math.abs(wrapAngle(each.yaw - yaw)) < SAME_RADIANS) ??
      this.hits.reduce((oldest, each) => (each.age > oldest.age ? each : oldest));
    Object.assign(hit, { yaw, age: 0 });
    const turn = yawOf(camera) - yaw;
    const reach = 50 / Math.max(Math.abs(Math.sin(turn)), Math.abs(Math.cos(turn)));
    setStyle(hit.snow, 'left', `${50 + Math.sin(turn) * reach}%`);
    setStyle(hit.snow, 'top', `${50 - Math.cos(turn) * reach}%`);
    setStyle(hit.snow, 'rotate', `${Math.random().toFixed(2)}turn`);
  }

  clear(): void {
    for (const hit of this.hits) hit.age = HIT_SECONDS;
  }

  show(camera: Camera, seconds: number): void {
    for (const hit of this.hits) {
      const { arc, snow, yaw, age } = hit;
      hit.age += seconds;
      setShown(arc, age < HIT_SECONDS);
      setShown(snow, age < HIT_SECONDS);
      if (age >= HIT_SECONDS) continue;
      setStyle(arc, 'rotate', `${wrapAngle(yawOf(camera) - yaw).toFixed(3)}rad`);
      setStyle(arc, 'opacity', ease(age, HIT_SECONDS, HIT_SECONDS * 0.6).toFixed(2));
      setStyle(snow, 'scale', (0.75 + ease(age, 0, 0.08) * 0.25).toFixed(2));
      setStyle(snow, 'opacity', (ease(age, HIT_SECONDS * 0.8, 0.25) * 0.92).toFixed(2));
    }
  }
}
