// The series of maths.ts with no divisions, summed in parts that a processor works on at once. This takes about 3% off
// a match of 32 bots. Every engine gives the same results, but their last bits differ from those of maths.ts,
// so rules that changed to these would play differently.
import { wrapAngle } from './maths.ts';

export function sin(angle: number): number {
  const wrapped = wrapAngle(angle);
  const x = wrapped > Math.PI / 2 ? Math.PI - wrapped : wrapped < -Math.PI / 2 ? -Math.PI - wrapped : wrapped;
  const x2 = x * x;
  const x4 = x2 * x2;
  const low = 1 - x2 * (1 / 6) + x4 * (1 / 120 - x2 * (1 / 5040));
  const high =
    1 / 362_880 -
    x2 * (1 / 39_916_800) +
    x4 * (1 / 6_227_020_800 - x2 * (1 / 1_307_674_368_000) + x4 * (1 / 355_687_428_096_000));
  return x * (low + x4 * x4 * high);
}

export const cos = (angle: number): number => sin(angle + Math.PI / 2);

export function atan2(y: number, x: number): number {
  const isSteep = Math.abs(y) > Math.abs(x);
  if (!isSteep && x === 0) return 0;
  const ratio = isSteep ? x / y : y / x;
  const t = ratio / (1 + Math.sqrt(1 + ratio * ratio));
  const t2 = t * t;
  const t4 = t2 * t2;
  const t8 = t4 * t4;
  const low = 1 - t2 * (1 / 3) + t4 * (1 / 5 - t2 * (1 / 7));
  const middle = 1 / 9 - t2 * (1 / 11) + t4 * (1 / 13 - t2 * (1 / 15));
  const high = 1 / 17 - t2 * (1 / 19) + t4 * (1 / 21 - t2 * (1 / 23));
  const angle = 2 * t * (low + t8 * (middle + t8 * high));
  if (isSteep) return (y > 0 ? Math.PI / 2 : -Math.PI / 2) - angle;
  return angle + (x > 0 ? 0 : y < 0 ? -Math.PI : Math.PI);
}
