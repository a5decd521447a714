// The settings of the three bot levels. Every level has the same view and inputs as a person.
import type { BotLevel } from '../../../src/engine/bot.ts';

export interface Skill {
  /** She acts on what she saw this long ago, and assumes that everyone has kept their course since. */
  reactionSeconds: number;
  /** How far she pushes the stick. */
  pace: number;
  /** How quickly she turns the stick. */
  turnDegreesPerSecond: number;
  /** The maximum error in her estimate of a swipe's distance, either way. */
  swipeErrorMetres: number;
  /** How far ahead of the holder she can aim. */
  leadSeconds: number;
  /** Whether she heads the holder off, lays trails on purpose, waits at vanities, and touches up before she must. */
  isCunning: boolean;
  /** How strongly she avoids trails, from 0 to 1. */
  trailCare: number;
  /** With the crown: how often she looks for a better route, and how many she compares. */
  rethinkSeconds: number;
  escapesWeighed: number;
  /** She goes to a vanity at about this fraction of the makeup level at which sight starts to shrink. */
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
