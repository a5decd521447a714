// Checks the form of a move as it arrives. It is apart from the moves, since a phone that is a controller needs those.
import * as z from 'zod';
import type { Move } from './moves.ts';

/** More than any tuning allows. It only bounds the work of checking a plan. */
const LONGEST_LIST = 64;

const ids = z.array(z.int()).max(LONGEST_LIST);
const line = z.array(z.strictObject({ person: z.int(), weapons: ids })).max(LONGEST_LIST);

export const moveSchema: z.ZodType<Move> = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('plan'), plan: z.strictObject({ line, pack: ids }) }),
  z.strictObject({ kind: z.literal('vote'), candidate: z.int() }),
  z.strictObject({ kind: z.literal('ready') }),
  z.strictObject({ kind: z.literal('hurry') }),
]);
