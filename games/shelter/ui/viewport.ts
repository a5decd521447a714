// The camera's projection in this frame, for the HUD parts that are placed over the picture.
import type { Spot } from '../../../src/engine/vector.ts';

/** In CSS pixels from the top left. */
export interface Pixel {
  x: number;
  y: number;
}

export interface Viewport {
  /** The place that the camera follows. */
  readonly focus: Spot;
  /** The seat that a spectator follows. */
  readonly followedSeat?: number;
  project(x: number, y: number, z: number): Pixel & { isOnScreen: boolean };
  groundAt(pixelX: number, pixelY: number): Spot;
}

/** To the top of a hat, as the camera sees it. */
export const HEAD_METRES = 3.1;

/** The agent under a pixel. One smaller than `minPixels` across is treated as that size. */
export function agentAt<Agent extends Spot>(
  { x, y }: Pixel,
  agents: readonly Agent[],
  viewport: Viewport,
  minPixels: number,
): Agent | undefined {
  let best: Agent | undefined;
  let bestMiss = 1;
  for (const agent of agents) {
    const feet = viewport.project(agent.x, 0, agent.z);
    const head = viewport.project(agent.x, HEAD_METRES, agent.z);
    const tall = feet.y - head.y;
    const across = (x - (feet.x + head.x) / 2) / (Math.max(tall * 0.6, minPixels) / 2);
    const down = (y - (feet.y + head.y) / 2) / (Math.max(tall, minPixels) / 2);
    const miss = Math.hypot(across, down);
    if (miss < bestMiss) [best, bestMiss] = [agent, miss];
  }
  return best;
}
