// JSON as a person would write a map: one field a line, and one item of a list a line.

function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  if (typeof value !== 'object' || !value) return JSON.stringify(value);
  return `{ ${fieldsOf(value, inline).join(', ')} }`;
}

const fieldsOf = (object: object, write: (value: unknown) => string): string[] =>
  Object.entries(object).flatMap(([key, value]) =>
    value === undefined ? [] : `${JSON.stringify(key)}: ${write(value)}`,
  );

function spread(value: unknown, indent: string): string {
  if (typeof value !== 'object' || !value || !Object.keys(value).length) return inline(value);
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const lines = isList ? value.map(inline) : fieldsOf(value, (part) => spread(part, inner));
  return `${isList ? '[' : '{'}\n${inner}${lines.join(`,\n${inner}`)}\n${indent}${isList ? ']' : '}'}`;
}

/** The reader takes a bare U+FFFD for a byte that is not UTF-8, so one in a name is written as an escape. */
export const readable = (json: string): string => json.replaceAll('\ufffd', '\\ufffd');

export const fileText = (value: unknown): string => readable(`${spread(value, '')}\n`);
