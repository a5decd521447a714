// A design on its way from the host to the room: JSON, in parts that each fit a frame.
import * as z from 'zod';
import { ChoiceError } from '../engine/choice-error.ts';
import type { Design } from '../engine/settings.ts';
import { WireError } from './bits.ts';
import { DESIGN_FRAME } from './frames.ts';

const MAX_DESIGN_BYTES = 256_000;
const PART_BYTES = 4000;
const FIRST = 1;
const LAST = 2;

const TOO_LARGE = `A room takes a map and rules of at most ${MAX_DESIGN_BYTES / 1000} kB.`;

export const designSchema: z.ZodType<Design> = z.object({
  game: z.string().max(64),
  id: z.string().max(200).optional(),
  name: z.string().max(500),
  mode: z.string().max(64).optional(),
  map: z.unknown().optional(),
  tuning: z.record(z.string(), z.union([z.number(), z.string(), z.boolean()])).optional(),
});

/** Throws a ChoiceError if it is too large. */
export function designFrames(design: Design): Uint8Array[] {
  const bytes = new TextEncoder().encode(JSON.stringify(design));
  if (bytes.length > MAX_DESIGN_BYTES) throw new ChoiceError(TOO_LARGE);
  const parts = Math.ceil(bytes.length / PART_BYTES);
  return Array.from({ length: parts }, (_, part) => {
    const place = (part === 0 ? FIRST : 0) | (part === parts - 1 ? LAST : 0);
    return Uint8Array.of(DESIGN_FRAME, place, ...bytes.subarray(part * PART_BYTES, (part + 1) * PART_BYTES));
  });
}

/** Returns a function that takes each frame. It returns the design after the last, and throws a WireError for a malformed one. */
export function designReader(): (frame: Uint8Array) => Design | undefined {
  let decoder = new TextDecoder();
  let text = '';
  let size = 0;
  return (frame) => {
    if (frame[1]! & FIRST) [decoder, text, size] = [new TextDecoder(), '', 0];
    size += frame.length - 2;
    if (size > MAX_DESIGN_BYTES) throw new WireError(TOO_LARGE);
    text += decoder.decode(frame.subarray(2), { stream: true });
    if (!(frame[1]! & LAST)) return undefined;
    try {
      return designSchema.parse(JSON.parse(text));
    } catch {
      throw new WireError('It is not a design.');
    } finally {
      text = '';
    }
  };
}
