// Normalises a hand-written file: corrects the case of keys, nests dotted keys, and reads numbers in quotes.
import { Fault, quoted } from './fault.ts';
import { choicesIn, type Outline } from './outline.ts';
import { nearest, spelt } from './spelling.ts';
import type { Entry, Tree } from './tree.ts';

/** A tidied value, with where it came from and what was expected there. */
export interface Tidied {
  value: unknown;
  tree: Tree;
  outline: Outline;
  parts?: Map<PropertyKey, Tidied>;
}

const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const MAX_KEYS_LISTED = 12;

function plainValue(value: unknown, outline: Outline): unknown {
  const isSwitch = outline.enum?.length === 2 && outline.enum.includes('on') && outline.enum.includes('off');
  if (isSwitch && /^(true|false)$/i.test(String(value).trim())) return /true/i.test(String(value)) ? 'on' : 'off';
  if (typeof value !== 'string') return value;
  const text = value.trim();
  if (outline.type === 'number' || outline.type === 'integer') return NUMBER.test(text) ? Number(text) : value;
  if (outline.type === 'boolean') return /^(true|false)$/i.test(text) ? /^true$/i.test(text) : value;
  return spelt(text, choicesIn(outline)?.map(String) ?? []) ?? value;
}

function unknownKey({ key, place }: Entry, known: readonly string[]): Fault {
  const near = nearest(key.slice(key.lastIndexOf('.') + 1), known);
  const listed = known.slice(0, MAX_KEYS_LISTED).join(', ');
  const more = known.length > MAX_KEYS_LISTED ? ` and ${known.length - MAX_KEYS_LISTED} more` : '';
  const hint = near ? `Did you mean "${near}"?` : `Expected one of ${listed}${more}.`;
  return new Fault(`unknown key ${quoted(key)}. ${hint}`, place);
}

/** The entries under their proper keys. A dotted key joins the group that it starts with. */
function properEntries(entries: readonly Entry[], { properties = {}, additionalProperties }: Outline): Entry[] {
  const known = Object.keys(properties);
  const proper = new Map<string, Entry>();
  const members = new Map<string, Entry[]>();
  // An editor reads `$schema`, to complete the file.
  for (const entry of entries.filter(({ key }) => key !== '$schema')) {
    const dot = entry.key.indexOf('.');
    const group = dot > 0 ? spelt(entry.key.slice(0, dot), known) : undefined;
    if (group !== undefined && properties[group]!.type === 'object') {
      if (!members.has(group)) members.set(group, []);
      members.get(group)!.push({ ...entry, key: entry.key.slice(dot + 1) });
      continue;
    }
    const key = spelt(entry.key, known) ?? (additionalProperties === false ? undefined : entry.key);
    if (key === undefined) throw unknownKey(entry, known);
    const earlier = proper.get(key);
    if (earlier)
      throw new Fault(`${quoted(key)} is already given on line ${earlier.place?.line}. Keep one.`, entry.place);
    proper.set(key, key === entry.key ? entry : { ...entry, key });
  }
  for (const [key, dotted] of members) {
    const whole: Tree = proper.get(key)?.value ?? { kind: 'object', entries: [], place: dotted[0]!.place };
    if (whole.kind === 'object') proper.set(key, { key, value: { ...whole, entries: whole.entries.concat(dotted) } });
  }
  return [...proper.values()];
}

function outlineUnder({ properties = {}, additionalProperties }: Outline, key: string): Outline {
  if (Object.hasOwn(properties, key)) return properties[key]!;
  return typeof additionalProperties === 'object' ? additionalProperties : {};
}

export function tidy(tree: Tree, outline: Outline): Tidied {
  if (tree.kind === 'plain') return { value: plainValue(tree.value, outline), tree, outline };
  if (tree.kind === 'list') {
    const items = tree.items.map((item, index) => tidy(item, outline.prefixItems?.[index] ?? outline.items ?? {}));
    return { value: items.map(({ value }) => value), tree, outline, parts: new Map(items.entries()) };
  }
  const parts = properEntries(tree.entries, outline).map(
    ({ key, value }) => [key, tidy(value, outlineUnder(outline, key))] as const,
  );
  const value = Object.fromEntries(parts.map(([key, part]) => [key, part.value]));
  return { value, tree, outline, parts: new Map(parts) };
}
