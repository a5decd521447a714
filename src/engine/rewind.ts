// Lag compensation: where everyone was on recent ticks, so that a hit can be judged against what the attacker saw.
import { clamp, lerp } from './maths.ts';
import { type Shape, stepped } from './shape.ts';
import type { Vec3 } from './vector.ts';

const MAX_REWIND_SECONDS = 0.3;

/** A ring of x, y, z for each seat on each remembered tick. */
export interface Past {
  seats: number;
  ticks: number;
  newest: number;
  places: number[];
}

export const maxLag = (ticksPerSecond: number): number => Math.round(MAX_REWIND_SECONDS * ticksPerSecond);

/** The shape of an input's `lag`. */
export const lagShape = (ticksPerSecond: number): Shape<number> => stepped(0.25, [0, maxLag(ticksPerSecond)]);

export function startPast(bodies: readonly Vec3[], ticksPerSecond: number): Past {
  const ticks = maxLag(ticksPerSecond) + 1;
  const places = Array.from({ length: ticks }, () => bodies.flatMap(({ x, y, z }) => [x, y, z])).flat();
  return { seats: bodies.length, ticks, newest: 0, places };
}

/** Call once a tick, after everyone has moved. */
export function remember(past: Past, bodies: readonly Vec3[]): void {
  past.newest = (past.newest + 1) % past.ticks;
  let index = past.newest * past.seats * 3;
  for (let seat = 0; seat < bodies.length; seat++) {
    const { x, y, z } = bodies[seat]!;
    past.places[index++] = x;
    past.places[index++] = y;
    past.places[index++] = z;
  }
}

/** Where a seat was `lag` ticks ago, which may have a fraction. A lag beyond the limit gets the oldest place kept. */
export function rewound({ seats, ticks, newest, places }: Past, seat: number, lag: number): Vec3 {
  const back = clamp(lag, 0, ticks - 1);
  const whole = Math.floor(back);
  const later = (((newest + ticks - whole) % ticks) * seats + seat) * 3;
  const earlier = (((newest + ticks - whole - 1) % ticks) * seats + seat) * 3;
  return {
    x: lerp(places[later]!, places[earlier]!, back - whole),
    y: lerp(places[later + 1]!, places[earlier + 1]!, back - whole),
    z: lerp(places[later + 2]!, places[earlier + 2]!, back - whole),
  };
}
