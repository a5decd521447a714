// Damage direction indicators: an arc round the crosshair that tracks the source, and snow on that edge of the screen.
import type { Camera } from 'three';
import { wrapAngle } from '../../../../src/engine/maths.ts';
import { element, icon, setShown, setStyle } from '../../../../src/kit/hud/elements.ts';
import { ease } from '../../../../src/kit/toon/motion.ts';
import { SPLAT } from './signs.ts';

const BLOW_SECONDS = 1.5;
/** Hits from within this angle of each other share an arc. */
const SAME_RADIANS = 0.35;

const yawOf = ({ matrixWorldInverse: { elements } }: Camera): number => Math.atan2(-elements[2]!, -elements[10]!);

export class DamageIndicator {
  readonly element = element('div', 'snow-blows');
  private readonly damageIndicator = Array.from({ length: 4 }, () => ({
    arc: element('div', 'snow-arc', icon('M112 62Q176 28 222 26L256 -14L290 26Q336 28 400 62L382 92Q256 28 130 92Z')),
    snow: element('div', 'snow-splat', icon(SPLAT)),
    yaw: 0,
    age: BLOW_SECONDS,
  }));

  constructor() {
    this.element.append(...this.damageIndicator.map(({ snow }) => snow), ...this.damageIndicator.map(({ arc }) => arc));
  }

  add(yaw: number, camera: Camera): void {
    const blow =
      this.damageIndicator.find(
        (each) => each.age < BLOW_SECONDS && Math.abs(wrapAngle(each.yaw - yaw)) < SAME_RADIANS,
      ) ?? this.damageIndicator.reduce((oldest, each) => (each.age > oldest.age ? each : oldest));
    Object.assign(blow, { yaw, age: 0 });
    const turn = yawOf(camera) - yaw;
    const reach = 50 / Math.max(Math.abs(Math.sin(turn)), Math.abs(Math.cos(turn)));
    setStyle(blow.snow, 'left', `${50 + Math.sin(turn) * reach}%`);
    setStyle(blow.snow, 'top', `${50 - Math.cos(turn) * reach}%`);
    setStyle(blow.snow, 'rotate', `${Math.random().toFixed(2)}turn`);
  }

  clear(): void {
    for (const blow of this.damageIndicator) blow.age = BLOW_SECONDS;
  }

  show(camera: Camera, seconds: number): void {
    for (const blow of this.damageIndicator) {
      const { arc, snow, yaw, age } = blow;
      blow.age += seconds;
      setShown(arc, age < BLOW_SECONDS);
      setShown(snow, age < BLOW_SECONDS);
      if (age >= BLOW_SECONDS) continue;
      setStyle(arc, 'rotate', `${wrapAngle(yawOf(camera) - yaw).toFixed(3)}rad`);
      setStyle(arc, 'opacity', ease(age, BLOW_SECONDS, BLOW_SECONDS * 0.6).toFixed(2));
      setStyle(snow, 'scale', (0.75 + ease(age, 0, 0.08) * 0.25).toFixed(2));
      setStyle(snow, 'opacity', (ease(age, BLOW_SECONDS * 0.8, 0.25) * 0.92).toFixed(2));
    }
  }
}
