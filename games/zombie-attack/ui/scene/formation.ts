// Where people stand: the duellists in the middle, and the lines behind them, bent back where space is short.
import { clamp } from '../../../../src/engine/maths.ts';
import type { Spot } from '../../../../src/engine/vector.ts';

/** People stand on the left. */
export type Side = -1 | 1;

/** The stretch of street that a line may use, in metres out from the middle. */
export interface Room {
  from: number;
  to: number;
  isCentred?: boolean;
}

export const MARK = { x: 1.35, z: 2.2 };
const GAPS = { min: 0.9, max: 1.45 };

const abreastIn = ({ from, to }: Room): number => clamp(Math.floor((to - from - 0.6) / GAPS.min) + 1, 2, 9);

/** How many of a line are drawn. */
export const maxIn = (room: Room): number => Math.max(8, abreastIn(room) * 3);

export function spotIn(room: Room, side: Side, place: number, count: number): Spot {
  const abreast = Math.min(abreastIn(room), Math.max(count, 1));
  const gap = clamp((room.to - room.from - 0.8) / Math.max(1, abreast - 1), GAPS.min, GAPS.max);
  const [row, file] = [Math.floor(place / abreast), place % abreast];
  const first = room.isCentred ? (gap * (1 - abreast)) / 2 : room.from;
  const front = room.isCentred ? 1.6 : abreastIn(room) > 3 ? 0.2 : -0.6;
  const stagger = gap < 1.2 ? 0.9 : 0.3;
  return { x: side * (first + (file + (row % 2) * 0.4) * gap), z: front - row * 2.2 - (file % 2) * stagger };
}
