// What a schema expects at each place in a file, as plain data and in words.
import * as z from 'zod';
import { quoted } from './fault.ts';
import type { Tree } from './tree.ts';

/** The part of JSON Schema that the reader follows. What it leaves out, the zod schema still checks. */
export interface Outline {
  type?: string;
  properties?: Record<string, Outline>;
  additionalProperties?: Outline | boolean;
  items?: Outline;
  /** The items of a tuple. */
  prefixItems?: Outline[];
  enum?: unknown[];
  const?: unknown;
  default?: unknown;
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
}

export const outlineOf = (schema: z.ZodType): Outline =>
  z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }) as Outline;

export const choicesIn = (outline: Outline): unknown[] | undefined =>
  outline.enum ?? ('const' in outline ? [outline.const] : undefined);

function range(min: number | undefined, max: number | undefined, between: string, unit = ''): string {
  if (min !== undefined && max !== undefined) return ` ${between} ${min} to ${max}${unit}`;
  if (min !== undefined) return ` of at least ${min}${unit}`;
  return max === undefined ? '' : ` of at most ${max}${unit}`;
}

export function expectedBy(outline: Outline): string | undefined {
  const choices = choicesIn(outline)?.map((choice) => JSON.stringify(choice));
  if (choices) return choices.length > 1 ? `one of ${choices.join(', ')}` : choices[0];
  const words: Record<string, string> = {
    number: `a number${range(outline.minimum, outline.maximum, 'from')}`,
    integer: `a whole number${range(outline.minimum, outline.maximum, 'from')}`,
    string: `text${range(outline.minLength, outline.maxLength, 'of', ' characters')}`,
    array: `a list${range(outline.minItems, outline.maxItems, 'of', ' items')}`,
    boolean: 'true or false',
    object: 'an object, from { to }',
  };
  return words[outline.type ?? ''];
}

export function foundIn(tree: Tree): string {
  if (tree.kind === 'object') return 'an object';
  if (tree.kind === 'list') return `a list of ${tree.items.length}`;
  return typeof tree.value === 'string' ? quoted(tree.value) : String(tree.value);
}
