// The design that the editor, the lab, solo play and a room hand to each other in this browser.
import * as z from 'zod';
import { readStored, writeStored } from '../../kit/storage.ts';
import { designSchema } from '../../protocol/designs.ts';
import type { Design } from '../../sim/settings.ts';

const storedSchema = z.object({ format: z.literal(1), design: designSchema });

/** Serves where storage is blocked. */
let inHand: Design | undefined;

export const readDraft = (stored: unknown): Design | undefined => storedSchema.safeParse(stored).data?.design;

export const draft = (): Design | undefined => inHand ?? readDraft(readStored('draft'));

/** Follow it with a move to `/lab/draft`, `/editor/draft` or `/play/GAME/draft`. */
export function handOver(design: Design): void {
  inHand = design;
  writeStored('draft', { format: 1, design });
}

let awaitedRoom: string | undefined;

/** Follow it with a move to that room, whose lobby then loads the design by itself. */
export function handOverToRoom(design: Design, code: string): void {
  handOver(design);
  awaitedRoom = code;
}

/** True only once, so that the host's later choices stand. */
export function claimsDraft(code: string | undefined): boolean {
  const isAwaited = code !== undefined && code === awaitedRoom;
  if (isAwaited) awaitedRoom = undefined;
  return isAwaited;
}
