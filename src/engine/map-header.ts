// The fields with which the map file of every game begins.
import * as z from 'zod';

export const nameSchema = z.string().min(1).max(60);

export const mapHeader = <Id extends string>(
  game: Id,
): { format: z.ZodLiteral<1>; game: z.ZodLiteral<Id>; name: z.ZodString } => ({
  format: z.literal(1),
  game: z.literal(game),
  name: nameSchema,
});
