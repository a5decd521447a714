// Parses JSON from a replay file, which is untrusted input.
import { damaged } from './container.ts';

const MAX_NESTING = 40;
const MAX_VALUES = 200_000;

export const jsonBytes = (value: unknown): Uint8Array => new TextEncoder().encode(JSON.stringify(value));

/** Counts the values in a tree, and stops as soon as it is too large or too deep to be handled safely. */
export function checkSize(tree: unknown): void {
  let values = 0;
  function visit(value: unknown, depth: number): void {
    if (++values > MAX_VALUES) throw damaged(`a part holds more than ${MAX_VALUES} values`);
    if (typeof value !== 'object' || value === null) return;
    if (depth >= MAX_NESTING) throw damaged(`a part is nested more than ${MAX_NESTING} deep`);
    if (Object.hasOwn(value, '__proto__')) throw damaged('a part has a key that is not allowed');
    for (const inner of Array.isArray(value) ? value : Object.values(value)) visit(inner, depth + 1);
  }
  visit(tree, 0);
}

export function parseJson(bytes: Uint8Array): unknown {
  let value: unknown;
  try {
    value = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw damaged('a part is not JSON');
  }
  checkSize(value);
  return value;
}
