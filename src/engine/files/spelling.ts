// Matching what someone typed to the names that exist.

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

/** How many letters must be added, dropped or changed to turn one word into the other. */
function editsBetween(one: string, other: string): number {
  let row = Array.from({ length: other.length + 1 }, (_, column) => column);
  for (let line = 0; line < one.length; line++) {
    const above = row;
    row = [line + 1];
    for (let column = 0; column < other.length; column++) {
      const change = above[column]! + (one[line] === other[column] ? 0 : 1);
      row.push(Math.min(change, above[column + 1]! + 1, row[column]! + 1));
    }
  }
  return row.at(-1)!;
}

const LONGEST_NAME = 60;

/** The name that was probably meant: a slip away, or the same but for a part left out, such as its unit. */
export function nearest(typed: string, names: readonly string[]): string | undefined {
  const wanted = folded(typed.slice(0, LONGEST_NAME));
  return names
    .map((name) => ({ name, edits: editsBetween(wanted, folded(name)) }))
    .filter(
      ({ name, edits }) =>
        edits <= Math.max(wanted.length > 3 ? 2 : 1, wanted.length / 3) ||
        (wanted.length > 3 && folded(name).includes(wanted)),
    )
    .sort((a, b) => a.edits - b.edits)[0]?.name;
}
