// Matching what someone typed to the names that exist.
import { distance } from 'fastest-levenshtein';

/** `match_seconds`, `Match Seconds` and `matchSeconds` are the same name. */
const folded = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '');

export function spelt(typed: string, names: readonly string[]): string | undefined {
  if (names.includes(typed)) return typed;
  const wanted = folded(typed);
  return names.find((name) => folded(name) === wanted);
}

const LONGEST_NAME = 60;

/** The name that was probably meant: one within a small edit distance, or one that contains what was typed. */
export function nearest(typed: string, names: readonly string[]): string | undefined {
  const wanted = folded(typed.slice(0, LONGEST_NAME));
  return names
    .map((name) => ({ name, edits: distance(wanted, folded(name)) }))
    .filter(
      ({ name, edits }) =>
        edits <= Math.max(wanted.length > 3 ? 2 : 1, wanted.length / 3) ||
        (wanted.length > 3 && folded(name).includes(wanted)),
    )
    .sort((a, b) => a.edits - b.edits)[0]?.name;
}

/** For a name that does not exist: the one that was probably meant, or else all of them. `plural` is what they are. */
export function hintFor(typed: string, names: readonly string[], plural: string): string {
  const meant = nearest(typed, names);
  return meant ? `Did you mean "${meant}"?` : `The ${plural} are: ${names.join(', ')}.`;
}
