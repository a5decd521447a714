// The screen areas already occupied in this frame, so that bubbles and markers avoid the panels and each other.
import { damp } from '../../../../src/kit/toon/motion.ts';
import type { Pixel } from '../viewport.ts';

export interface Rect {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const rectAround = ({ x, y }: Pixel, width: number, height: number): Rect => ({
  left: x - width / 2,
  top: y - height / 2,
  right: x + width / 2,
  bottom: y + height / 2,
});

/** Eases a part towards its position. In a pause, or with no previous position, it jumps there. */
export const glide = (from: Pixel | undefined, to: Pixel, seconds: number): Pixel =>
  from && seconds ? { x: damp(from.x, to.x, 16, seconds), y: damp(from.y, to.y, 16, seconds) } : to;

export class ScreenSpace {
  constructor(private readonly taken: Rect[]) {}

  isFree({ left, top, right, bottom }: Rect): boolean {
    return this.taken.every(
      (each) => each.right <= left || each.left >= right || each.bottom <= top || each.top >= bottom,
    );
  }

  take(rect: Rect): void {
    this.taken.push(rect);
  }
}
