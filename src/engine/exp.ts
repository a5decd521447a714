// For bots that turn a score into odds. `Math.exp` differs in its last bits between JavaScript engines.
import { clamp } from './maths.ts';

/** Within 2% of `Math.exp` for powers from -6 to 6. Powers beyond 20 count as 20. */
export function roughExp(power: number): number {
  let value = 1 + clamp(power, -20, 20) / 1024;
  for (let doubling = 0; doubling < 10; doubling++) value *= value;
  return value;
}
