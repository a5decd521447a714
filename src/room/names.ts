// People's names: kept as typed, but one line long, bounded, and never the same as another's.

export const MAX_NAME_CHARACTERS = 16;

/** Enough for sixteen emoji families, but not for a tower of accents. */
const MAX_NAME_UNITS = 200;

const UNSEEN = /[\s\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** Characters as a reader counts them: a flag or an accented letter is one. */
const charactersOf = (text: string): string[] =>
  Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

/** One line, cut between characters. */
export function tidyName(typed: string): string {
  let name = '';
  const oneLine = typed.replace(/[\p{Cc}\s]+/gu, ' ').trim();
  for (const character of charactersOf(oneLine).slice(0, MAX_NAME_CHARACTERS)) {
    if (name.length + character.length > MAX_NAME_UNITS) break;
    name += character;
  }
  return name.replace(UNSEEN, '') ? name.trim() : 'Player';
}

/** Names that look the same give the same key. */
const keyOf = (name: string): string => name.normalize('NFKC').replace(UNSEEN, '').toLowerCase();

export const isSameName = (a: string, b: string): boolean => keyOf(tidyName(a)) === keyOf(tidyName(b));

/** A name that looks like one already taken gets a number. */
export function nameFor(typed: string, taken: readonly string[]): string {
  const name = tidyName(typed);
  const keys = new Set(taken.map(keyOf));
  let result = name;
  for (let number = 2; keys.has(keyOf(result)); number++) result = `${name} ${number}`;
  return result;
}
