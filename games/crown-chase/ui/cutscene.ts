// One frame of a cutscene, such as the opening or the ceremony: who stands where, and the camera's shot.
import type { Seat } from '../../../src/engine/game.ts';
import { pointOf, type Vec3 } from '../../../src/engine/vector.ts';
import type { Shot } from './camera/camera.ts';
import type { AnimationState } from './characters/animation.ts';

export interface CutsceneFrame {
  animations: AnimationState[];
  shot: Shot;
  /** How far the crown hangs over the head of whoever `isCrowned`, or else over the pedestal. */
  crownLift: number;
  /** From 0 to 1. */
  cheer: number;
}

/** She stands still, and faces the camera. */
export const staged = (
  seat: Seat,
  at: Vec3,
  part: Pick<AnimationState, 'act' | 'decay'> & Partial<AnimationState>,
): AnimationState => ({
  ...pointOf(at),
  seat,
  facing: undefined,
  effort: 0,
  progress: 0,
  isCrowned: false,
  ...part,
});
