// The difference between two JSON values, which is how the views of a turn-based game are kept small.
import { damaged } from './container.ts';

type Tree = Record<string, unknown>;

/**
 * `0` is no change, and `[value]` a new value. An object changes the keys that it names, and `[]` there removes one.
 * For a list, `[dropped, length, changes]` drops items from the front, sets the length, and changes places.
 */
export type Patch = 0 | [] | [value: unknown] | [dropped: number, length: number, changes: Tree] | Tree;

const MAX_ITEMS = 10_000;

const isTree = (value: unknown): value is Tree => typeof value === 'object' && value !== null && !Array.isArray(value);

function changesIn(from: Tree, to: Tree): Tree {
  const changes: Tree = {};
  for (const key of Object.keys(to)) {
    const patch = diff(from[key], to[key]);
    if (patch) changes[key] = patch;
  }
  return changes;
}

/** A log loses its oldest entries, and the rest are known again by their ids. */
function droppedFrom(from: readonly unknown[], [first]: readonly unknown[]): number {
  if (!isTree(first) || first.id === undefined) return 0;
  return Math.max(
    0,
    from.findIndex((item) => isTree(item) && item.id === first.id),
  );
}

export function diff(from: unknown, to: unknown): Patch {
  if (from === to) return 0;
  if (to === undefined) return [];
  if (Array.isArray(from) && Array.isArray(to)) {
    const dropped = droppedFrom(from, to);
    const changes = changesIn(from.slice(dropped) as unknown as Tree, to as unknown as Tree);
    return dropped || from.length !== to.length || Object.keys(changes).length ? [dropped, to.length, changes] : 0;
  }
  if (!isTree(from) || !isTree(to)) return [to];
  const changes = changesIn(from, to);
  for (const key of Object.keys(from)) if (from[key] !== undefined && !(key in to)) changes[key] = [];
  return Object.keys(changes).length ? changes : 0;
}

/** Shares what is unchanged with `from`, and leaves that as it was. */
export function patched(from: unknown, patch: unknown): unknown {
  if (patch === 0) return from;
  if (isTree(patch) && isTree(from)) {
    const result = { ...from };
    for (const [key, inner] of Object.entries(patch)) {
      result[key] = patched(from[key], inner);
      if (result[key] === undefined) delete result[key];
    }
    return result;
  }
  if (Array.isArray(patch) && patch.length < 2) return patch[0];
  const [dropped, length, changes] = Array.isArray(patch) ? patch : [];
  if (!Array.isArray(from) || !Number.isInteger(dropped) || !Number.isInteger(length) || !isTree(changes))
    throw damaged('a view cannot be read');
  // Every item must be an old one or be written out, so that a few bytes cannot ask for a huge list.
  if (length < 0 || length > Math.min(MAX_ITEMS, from.length + Object.keys(changes).length))
    throw damaged('a list in a view has an impossible length');
  return Array.from({ length }, (_, index) => patched(from[dropped + index], changes[index] ?? 0));
}
