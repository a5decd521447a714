// How a sound from somewhere reaches a listener: from one side, and fainter with distance.
import { distance, type Vec3 } from '../../engine/vector.ts';

export interface Listener extends Vec3 {
  /** The direction that it looks along. */
  yaw: number;
}

/** Nearer than this a sound is at full strength, and drifts to the middle so that it does not flip between ears. */
const NEAR_METRES = 2.5;
/** A sound in one ear alone is tiring on headphones. */
const WIDEST_PAN = 0.85;
const LOSS_FROM_BEHIND = 0.2;

/** For `Channel.play`. The gain falls to nothing at `rangeMetres`. */
export function heardFrom(
  listener: Listener,
  source: Vec3,
  rangeMetres = 40,
  nearMetres = NEAR_METRES,
): { gain: number; pan: number } {
  const metres = Math.max(distance(listener, source), nearMetres);
  const x = (source.x - listener.x) / metres;
  const z = (source.z - listener.z) / metres;
  const right = z * Math.sin(listener.yaw) - x * Math.cos(listener.yaw);
  const behind = Math.max(0, -x * Math.sin(listener.yaw) - z * Math.cos(listener.yaw));
  const fade = Math.max(0, 1 - (metres / rangeMetres) ** 2);
  return { gain: (nearMetres / metres) * fade * (1 - behind * LOSS_FROM_BEHIND), pan: right * WIDEST_PAN };
}
