// JSON Schemas of a game's files, from which an editor completes and checks them.
import * as z from 'zod';
import type { Game } from '../game.ts';
import { tuningSchema } from '../tuning-schema.ts';

function jsonSchemaOf(schema: z.ZodType, title: string): object {
  const { properties, ...rest } = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any', target: 'draft-7' });
  return { title, ...rest, properties: { $schema: { type: 'string' }, ...properties } };
}

export const SCHEMA_KINDS = ['map', 'rules'] as const;

export function schemaOf(game: Game, kind: (typeof SCHEMA_KINDS)[number]): object {
  if (kind === 'map') return jsonSchemaOf(game.mapSchema, `A map for ${game.id}`);
  const tuning = tuningSchema(game.tuning) as z.ZodType as z.ZodObject;
  const heading = { format: z.literal(1).optional(), game: z.literal(game.id).optional() };
  return jsonSchemaOf(tuning.extend({ ...heading, tuning: tuning.optional() }), `Rules for ${game.id}`);
}
