// Aim assist. It only turns the player's own view or gun, and only towards what the screen already shows.
import { clamp, wrapAngle } from '../../engine/maths.ts';
import { preferences } from '../preferences.ts';
import type { Look } from './input-state.ts';
import type { Device } from './scheme.ts';

const STRENGTHS: Record<Device, number> = { touch: 1, pad: 0.5, keyboard: 0 };

/** From 0 for none to 1. */
export const assistOn = (device: Device): number => (preferences.peek().assistsAim ? STRENGTHS[device] : 0);

/** At full strength, and dead on a target: the share of a turn that is lost, and how fast the gap closes. */
const FRICTION = 0.45;
const PULL_PER_SECOND = 7;

export interface Mark extends Look {
  /** In radians. An aim further off than this gets no help. */
  reach: number;
}

export interface Help {
  /** Multiplies the player's own turn, so that his aim lingers on a target. */
  slowing: number;
  /** To add to the aim. */
  pull: Look;
}

/** Towards the mark that the aim is deepest within. It fades to nothing at the edge, so the view never jerks. */
export function helpTowards(aim: Look, marks: readonly Mark[], strength: number, seconds: number): Help {
  let best = { nearness: 0, yaw: 0, pitch: 0 };
  for (const mark of marks) {
    const [yaw, pitch] = [wrapAngle(mark.yaw - aim.yaw), mark.pitch - aim.pitch];
    const nearness = clamp(2 - (2 * Math.hypot(yaw, pitch)) / mark.reach, 0, 1);
    if (nearness > best.nearness) best = { nearness, yaw, pitch };
  }
  const weight = best.nearness * strength;
  const share = 1 - Math.exp(-PULL_PER_SECOND * weight * seconds);
  return { slowing: 1 - FRICTION * weight, pull: { yaw: best.yaw * share, pitch: best.pitch * share } };
}
