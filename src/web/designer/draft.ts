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
