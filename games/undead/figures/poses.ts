// The poses of survivors and zombies. The legs walk by themselves under any of them.
import { lerp } from '../../../src/engine/maths.ts';
import { ease } from '../../../src/kit/toon/motion.ts';
import { hands, type Posing, rightHand } from './stance.ts';

const { sin, abs } = Math;

/** Up to 1 at `peak` seconds, and down again by `end`. */
export const pulse = (age: number, peak: number, end: number): number => ease(age, 0, peak) * ease(age, end, peak);

const run: Posing = (stance, { time, stride, effort }) => {
  hands(stance, 0.46, 0.1 + effort * 0.2 + sin(time * 2.2) * 0.015, 0.05 + effort * 0.1, -stride * 0.38);
  stance.lean = effort * 0.28;
  stance.twist = stride * 0.22;
  stance.turn = (1 - effort) * sin(time * 0.6) * ease(sin(time * 0.37), 0, 0.6) * 0.5;
};

export const LIVING_POSES = {
  idle: run,
  run,
  carry(stance, { stride, effort }) {
    hands(stance, 0.35, 0.24 + abs(stride) * 0.05, 0.56);
    stance.lean = effort * 0.12 - 0.1;
    stance.tilt = stride * 0.1;
    stance.grip = 0.15;
  },
  aim(stance, { recoil, effort }) {
    hands(stance, 0.04, 0.38 + recoil * 0.08, 0.58 - recoil * 0.24, 0.17);
    stance.lean = -recoil * 0.22;
    stance.advance = -recoil * 0.14;
    stance.grip = recoil * 0.25;
    stance.stretch -= recoil * 0.07;
    stance.step += (1 - effort) * 0.17;
  },
  /** Squared up, with a fist or a weapon raised in each hand. */
  guard(stance, { time, effort }) {
    const bob = sin(time * 5);
    hands(stance, 0.56, 0.24 + bob * 0.025, 0.46, 0.08);
    stance.grip = 0.75 + bob * 0.05;
    stance.crouch = 0.04 + bob * 0.02;
    stance.step += (1 - effort) * 0.16;
  },
  /** The same, with one weapon in both hands. */
  heft(stance, { time, effort }) {
    const bob = sin(time * 4);
    hands(stance, 0.08, 0.16 + bob * 0.025, 0.54, 0.08);
    stance.grip = 0.5 + bob * 0.05;
    stance.crouch = 0.05 + bob * 0.02;
    stance.step += (1 - effort) * 0.18;
  },
  work(stance, { time }) {
    hands(stance, 0.24, 0.36, 0.52, sin(time * 11) * 0.12, sin(time * 11 + 1) * 0.14);
    stance.lean = 0.32 + sin(time * 5.5) * 0.07;
    stance.crouch = 0.08;
    stance.twist = sin(time * 11) * 0.1;
  },
  eat(stance, { time }) {
    const bite = ease(sin(time * 5), -0.6, 0.4);
    hands(stance, 0.24, 0.18, 0.34);
    rightHand(stance, 0.16, lerp(0.4, 0.66, bite), 0.52);
    stance.nod = bite * 0.15 + sin(time * 18) * 0.04;
    stance.stretch += sin(time * 18) * 0.015;
  },
  struggle(stance, { time }) {
    hands(stance, 0.78, 0.62, 0.26, sin(time * 13) * 0.22, sin(time * 17) * 0.26);
    stance.lift = 0.1 + abs(sin(time * 9)) * 0.08;
    stance.tilt = sin(time * 9) * 0.2;
    stance.turn = sin(time * 12) * 0.4;
    stance.step = sin(time * 19) * 0.28;
    stance.leftKick = 0.1 + stance.step * 0.35;
    stance.rightKick = 0.1 - stance.step * 0.35;
  },
  cower(stance, { time }) {
    hands(stance, 0.44, 0.72, 0.42);
    stance.crouch = 0.24;
    stance.lean = 0.3;
    stance.nod = 0.15;
    stance.roll = sin(time * 38) * 0.025;
    stance.stretch -= 0.07;
  },
  trudge(stance, { time, stride }) {
    hands(stance, 0.36, 0.02, 0.24, -stride * 0.08);
    stance.lean = 0.42;
    stance.nod = 0.36;
    stance.crouch = 0.05;
    stance.cock = sin(time * 1.6) * 0.14;
    stance.tilt = stride * 0.1;
  },
  cheer(stance, { time }) {
    const hop = abs(sin(time * 5.5));
    hands(stance, 0.8, 0.72 + hop * 0.25, 0.26, 0, sin(time * 11) * 0.08);
    stance.lift = hop * 0.42;
    stance.stretch += hop * 0.14 - 0.08;
    stance.leftKick = hop * 0.14;
    stance.cock = sin(time * 5.5) * 0.14;
    stance.grip = 1.2;
  },
  /** The blow lands at 0.3 s, and it is over by 0.7 s. */
  swing(stance, { age }) {
    const [wind, blow] = [pulse(age, 0.18, 0.3), ease(age, 0.2, 0.3) * ease(age, 0.7, 0.42)];
    hands(stance, 0.14, 0.32 + wind * 0.55, 0.42 + blow * 0.3, -0.04);
    stance.rightOut += wind * 0.5;
    stance.leftOut -= wind * 0.5;
    stance.grip = 0.8 + wind * 1.3 - blow * 0.65;
    stance.twist = blow * 0.35 - wind * 0.75;
    stance.lean = blow * 0.45 - wind * 0.25;
    stance.advance = blow * 0.5 - wind * 0.12;
    stance.step = 0.14 + blow * 0.2;
    stance.stretch += wind * 0.08 - blow * 0.06;
  },
  /** The point lands at 0.3 s, and it is over by 0.6 s. */
  thrust(stance, { age }) {
    const [wind, blow] = [pulse(age, 0.16, 0.28), ease(age, 0.2, 0.3) * ease(age, 0.6, 0.42)];
    hands(stance, 0.1, 0.3 + blow * 0.15, 0.5 - wind * 0.25 + blow * 0.25, 0.1);
    stance.lean = blow * 0.3 - wind * 0.2;
    stance.grip = 0.15 + stance.lean;
    stance.advance = blow * 0.35 - wind * 0.25;
    stance.step = 0.16 + blow * 0.2;
  },
  /** Furthest back at 0.15 s, and over by 0.6 s. */
  dodge(stance, { age }) {
    const away = pulse(age, 0.15, 0.6);
    hands(stance, 0.46 + away * 0.16, 0.1 + away * 0.55, 0.05 + away * 0.25);
    stance.advance = -away * 0.7;
    stance.lift = pulse(age, 0.12, 0.3) * 0.3;
    stance.lean = -away * 0.5;
    stance.leftKick = away * 0.25;
    stance.step = away * 0.3;
  },
  /** Flat on his back by 0.4 s, where he stays. */
  fall(stance, { age }) {
    const down = Math.min(1, age / 0.4) ** 1.6;
    const bounce = pulse(age - 0.4, 0.08, 0.24);
    hands(stance, 0.7, 0.6, 0.45 - down * 0.55 + bounce * 0.3, 0, 0.12);
    stance.topple = -down * 1.42 + bounce * 0.14;
    stance.lift = pulse(age, 0.16, 0.4) * 0.45 + down * 0.2;
    stance.advance = down * 0.35;
    stance.step = 0.12 + bounce * 0.2;
    stance.sidestep = down * 0.1;
    stance.cock = down * 0.25;
  },
} satisfies Record<string, Posing>;

const shamble: Posing = (stance, { time, stride, quirk }) => {
  const slant = quirk * 2 - 1;
  hands(stance, 0.36, 0.52, 0.72, stride * 0.07, slant * 0.16 + sin(time * 2.4) * 0.07);
  stance.lean = 0.2 + sin(time * 1.3) * 0.05;
  stance.roll = stride * 0.13 + sin(time * 1.7) * 0.04;
  stance.cock = slant * 0.3 + sin(time * 1.7 - 1) * 0.12;
  // One foot drags.
  stance.rightKick *= 0.3;
};

/** The poses of zombies. Each zombie's `quirk` varies them. */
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
