// The fields and checks that the games' map files share.
import * as z from 'zod';

export const nameSchema = z.string().min(1).max(60);

export const mapHeader = <Id extends string>(
  game: Id,
): { format: z.ZodLiteral<1>; game: z.ZodLiteral<Id>; name: z.ZodString } => ({
  format: z.literal(1),
  game: z.literal(game),
  name: nameSchema,
});

/** Degrees. At 0 a thing's front faces +z, and at 90 it faces +x. */
export const turn = z.number().min(-360).max(360).default(0);

/** A list that may be left out. */
export const some = <Item extends z.ZodType>(item: Item, max: number): z.ZodDefault<z.ZodArray<Item>> =>
  z.array(item).max(max).default([]);

export type MapFault = { path: (string | number)[]; message: string } | undefined;

/** Adds a check of the whole map, which runs only once every field is well formed. */
export const checked = <Schema extends z.ZodType>(
  schema: Schema,
  faultIn: (map: z.output<Schema>) => MapFault,
): Schema =>
  schema.check((context) => {
    const fault = context.issues.length ? undefined : faultIn(context.value);
    if (fault) context.issues.push({ code: 'custom', input: context.value, ...fault });
  });
