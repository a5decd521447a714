// Checks what a player sends to a turn-based table. It is apart from the messages, which a controller loads without Zod.
import * as z from 'zod';
import type { TurnGame } from '../engine/game.ts';
import { WireError } from './bits.ts';
import { parseTextFrame } from './frames.ts';
import { MAX_MOVES_IN_A_REQUEST, type TurnRequest } from './turns.ts';

/** Returns a function that throws a WireError for a malformed frame. */
export function turnRequestReader({ moveSchema }: TurnGame): (frame: Uint8Array) => TurnRequest {
  const moves = z.array(moveSchema).max(MAX_MOVES_IN_A_REQUEST);
  const schema = z.union([z.literal('hint'), z.strictObject({ id: z.int(), seat: z.int(), after: z.int(), moves })]);
  return (frame) => {
    const request = schema.safeParse(parseTextFrame(frame)).data;
    if (!request) throw new WireError('It is not a move of this game.');
    return request;
  };
}
