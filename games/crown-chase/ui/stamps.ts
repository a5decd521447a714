// The sprites that only Crown Chase has: emblems for the trails, signs for the mats, the swipe and the shield.
import { radians } from '../../../src/engine/maths.ts';
import type { Drawing, Pen } from '../../../src/kit/toon/painting.ts';
import type { Particles } from '../../../src/kit/toon/particles.ts';
import { Sprites } from '../../../src/kit/toon/sprites.ts';
import type { Tuning } from '../rules/tuning.ts';
import { EMBLEMS, type Emblem } from './characters/emblems.ts';
import { LIPSTICK } from './icons.ts';

export type Stamp = Emblem | 'free' | 'busy' | 'barred' | 'slash' | 'bubble' | 'heading';
export type StageSprites = Sprites<Stamp>;
export type StageParticles = Particles<Stamp>;

const iconStamp =
  (path: string): Drawing =>
  (pen) =>
    pen.moved(-92, -92, 0.36, 0.36, () => pen.fill('#fff', path));

/** Three claw marks, as wide as the swipe in the rules. */
function paintSlash(pen: Pen, arc: number): void {
  for (const reach of [96, 76, 56]) {
    const edge = (share: number, inset: number): string => {
      const radius = reach - inset * Math.sin(share ** 1.6 * Math.PI);
      return `${Math.sin((0.5 - share) * arc) * radius} ${-Math.cos((0.5 - share) * arc) * radius}`;
    };
    const shares = Array.from({ length: 25 }, (_, step) => step / 24);
    const outline = [...shares.map((share) => edge(share, 0)), ...shares.map((share) => edge(1 - share, reach / 6))];
    pen.fill('#fff', `M${outline.join('L')}Z`);
  }
}

export function createSprites(capacity: number, tuning: Tuning): StageSprites {
  const emblems = Object.fromEntries(Object.entries(EMBLEMS).map(([name, path]) => [name, iconStamp(path)]));
  return new Sprites<Stamp>(capacity, {
    ...(emblems as Record<Emblem, Drawing>),
    free: iconStamp(LIPSTICK),
    busy: (pen) => pen.fill('#fff', 'M-60 -80H60V-56L12 0L60 56V80H-60V56L-12 0L-60 -56Z'),
    barred: (pen) => pen.line('#fff', 38, 'M-58 -58L58 58M58 -58L-58 58'),
    slash: (pen) => paintSlash(pen, radians(tuning.swipeArcDegrees)),
    bubble(pen) {
      pen.oval('#ffffff0c', 0, 0, 94);
      pen.line('#ffffff30', 12, 'M-88 0a88 88 0 0 0 176 0a88 88 0 0 0 -176 0');
      pen.line('#fff', 3, 'M-94 0a94 94 0 0 0 188 0a94 94 0 0 0 -188 0');
      pen.line('#fff', 7, 'M-72 -28A78 78 0 0 1 -34 -70');
    },
    heading(pen) {
      pen.line('#fff', 7, 'M-68 0a68 68 0 0 0 136 0a68 68 0 0 0 -136 0');
      pen.fill('#fff', 'M-22 -68L0 -97L22 -68Z');
    },
  });
}
