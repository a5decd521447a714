// The poses of zombies. Each zombie's `quirk` varies them.
import { ease } from '../../../src/kit/toon/motion.ts';
import { pulse } from './poses.ts';
import { hands, type Posing } from './stance.ts';

const { sin, abs } = Math;

const shamble: Posing = (stance, { time, stride, quirk }) => {
  const slant = quirk * 2 - 1;
  hands(stance, 0.36, 0.52, 0.72, stride * 0.07, slant * 0.16 + sin(time * 2.4) * 0.07);
  stance.lean = 0.2 + sin(time * 1.3) * 0.05;
  stance.roll = stride * 0.13 + sin(time * 1.7) * 0.04;
  stance.cock = slant * 0.3 + sin(time * 1.7 - 1) * 0.12;
  // One foot drags.
  stance.rightKick *= 0.3;
};

export const DEAD_POSES = {
  shamble,
  chase(stance, { time, stride, quirk }) {
    hands(stance, 0.36, 0.72, 0.74, -stride * 0.12, sin(time * 9) * 0.14);
    stance.lean = 0.45;
    stance.roll = stride * 0.1;
    stance.twist = stride * 0.18;
    stance.cock = (quirk - 0.5) * 0.4 + stride * 0.12;
  },
  claw(stance, { time }) {
    hands(stance, 0.4, 0.72, 0.66, Math.cos(time * 8) * -0.2, sin(time * 8) * 0.36);
    stance.lean = 0.2 + abs(sin(time * 8)) * 0.12;
    stance.twist = Math.cos(time * 8) * 0.25;
    stance.cock = sin(time * 4) * 0.2;
    stance.step += 0.16;
  },
  /** It reaches furthest at 0.35 s, and is back by 0.8 s. */
  lunge(stance, input) {
    const { age } = input;
    const [wind, leap] = [pulse(age, 0.18, 0.3), ease(age, 0.2, 0.35) * ease(age, 0.8, 0.45)];
    shamble(stance, input);
    hands(stance, 0.36 + wind * 0.3, 0.52 + wind * 0.4 + leap * 0.3, 0.72 - wind * 0.55);
    stance.advance = leap * 0.8 - wind * 0.2;
    stance.lift = pulse(age - 0.2, 0.1, 0.24) * 0.3;
    stance.lean += leap * 0.5 - wind * 0.45;
    stance.stretch += leap * 0.1 - wind * 0.12;
    stance.step = -leap * 0.3;
  },
  chew(stance, { time }) {
    const chomp = abs(sin(time * 7));
    hands(stance, 0.4, 0.56, 0.78 - chomp * 0.1);
    stance.lean = 0.2 + chomp * 0.22;
    stance.nod = chomp * 0.3 - 0.15;
    stance.cock = sin(time * 14) * 0.14;
    stance.step = 0.2;
  },
  /** Over by 0.45 s. */
  stagger(stance, input) {
    const blow = pulse(input.age + 0.04, 0.08, 0.49);
    shamble(stance, input);
    hands(stance, 0.36 + blow * 0.3, 0.52 + blow * 0.3, 0.72 - blow * 0.4);
    stance.lean -= blow * 0.75;
    stance.advance = -blow * 0.3;
    stance.stretch -= blow * 0.1;
    stance.leftKick += blow * 0.25;
    stance.step += blow * 0.25;
  },
  /** Hands first out of the ground, and on its feet by 1.2 s. */
  rise(stance, input) {
    const { age, time } = input;
    const buried = 1 - ease(age, 0, 0.45) * 0.5 - ease(age, 0.6, 1.1) * 0.5;
    const reach = ease(age, 1.2, 0.7);
    shamble(stance, input);
    hands(stance, 0.36 + reach * 0.3, 0.52 + reach * 0.65, 0.72 - reach * 0.5, 0, sin(time * 12) * 0.16 * reach);
    stance.lift = -buried * 2.2;
    stance.roll += sin(time * 14) * 0.12 * reach;
  },
} satisfies Record<string, Posing>;
