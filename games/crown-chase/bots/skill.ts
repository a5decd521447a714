// What sets the three levels of bot apart. None of them gets more than a person does: the same view, the same input.
import type { BotLevel } from '../../../src/engine/bot.ts';

export interface Skill {
  /** She acts on what she saw this long ago, and assumes that everyone has kept their course since. */
  reactionSeconds: number;
  /** How far she pushes the stick. */
  pace: number;
  /** How quickly her thumb swings it round. */
  turnDegreesPerSecond: number;
  /** The most that she misjudges the distance for a swipe by, either way. */
  swipeErrorMetres: number;
  /** How far ahead of the holder she can aim. */
  leadSeconds: number;
  /** Whether she leaves a queue, lays trails on purpose, waits at vanities, and touches up before she must. */
  isCunning: boolean;
  /** How much she minds running through a trail, from 0 to 1. */
  trailCare: number;
  /** With the crown: how often she looks for a better way, and how many she weighs. */
  rethinkSeconds: number;
  escapesWeighed: number;
  /** She goes to a vanity at about this share of the makeup at which sight closes in. */
  touchUpShare: number;
}

export const SKILLS: Record<BotLevel, Skill> = {
  easy: {
    reactionSeconds: 0.45,
    pace: 0.82,
    turnDegreesPerSecond: 360,
    swipeErrorMetres: 1.3,
    leadSeconds: 0.4,
    isCunning: false,
    trailCare: 0,
    rethinkSeconds: 0.7,
    escapesWeighed: 5,
    touchUpShare: 0.5,
  },
  normal: {
    reactionSeconds: 0.35,
    pace: 0.93,
    turnDegreesPerSecond: 540,
    swipeErrorMetres: 0.9,
    leadSeconds: 0.7,
    isCunning: true,
    trailCare: 0.7,
    rethinkSeconds: 0.35,
    escapesWeighed: 10,
    touchUpShare: 1,
  },
  hard: {
    reactionSeconds: 0.2,
    pace: 1,
    turnDegreesPerSecond: 720,
    swipeErrorMetres: 0.45,
    leadSeconds: 1,
    isCunning: true,
    trailCare: 1,
    rethinkSeconds: 0.25,
    escapesWeighed: 14,
    touchUpShare: 1.1,
  },
};
