// The letters printed on the player's keys. Few browsers will tell, and none over plain HTTP, so they are also
// learnt from what is typed, and remembered.
import { sharedSetting } from '../storage.ts';

/** By `KeyboardEvent.code`, in lower case. */
export type Letters = Readonly<Record<string, string>>;

const QWERTY = 'qwertyuiop asdfghjkl zxcvbnm';

/** The letter keys of each layout, row by row. The commonest come first, and win while several fit. */
const LAYOUTS: readonly Letters[] = [
  QWERTY,
  'qwertzuiop asdfghjkl yxcvbnm', // German
  'azertyuiop qsdfghjkl wxcvbn,', // French
  "',.pyfgcrl aoeuidhtn ;qjkxbm", // Dvorak
  'qwfpgjluy; arstdhnei zxcvbkm', // Colemak
  'bépoè^vdlj auie,ctsr àyx.k’q', // Bépo
].map((rows) =>
  Object.fromEntries(
    [...QWERTY].flatMap((position, at) => (position === ' ' ? [] : [[`Key${position.toUpperCase()}`, rows[at]!]])),
  ),
);

const PRINTED_KEY = /^(Key[A-Z]|Semicolon|Quote|Comma|Period|Slash|Bracket(Left|Right))$/;

/** Keyboards for other scripts carry Latin letters too, so those stay. */
const isLetter = (code: string, letter: unknown): letter is string =>
  PRINTED_KEY.test(code) && typeof letter === 'string' && /^[\p{Script=Latin}\p{P}]$/u.test(letter);

const layoutFitting = (seen: Letters): Letters | undefined =>
  LAYOUTS.find((layout) => Object.entries(seen).every(([code, letter]) => (layout[code] ?? letter) === letter));

/** A letter that contradicts the earlier ones means that the player has switched layout. */
export function withLetter(seen: Letters, code: string, letter: string): Letters {
  if (!isLetter(code, letter) || seen[code] === letter) return seen;
  const alone = { [code]: letter };
  const together = { ...seen, ...alone };
  const hasSwitched = code in seen || (layoutFitting(seen) && layoutFitting(alone) && !layoutFitting(together));
  return hasSwitched ? alone : together;
}

export const letterAt = (seen: Letters, code: string): string | undefined =>
  seen[code] ?? (layoutFitting(seen) ?? LAYOUTS[0]!)[code];

const onlyLetters = (entries: Iterable<[string, unknown]>): Letters =>
  Object.fromEntries([...entries].filter((entry): entry is [string, string] => isLetter(...entry)));

export function readLetters(stored: unknown): Letters {
  const { format, letters }: Record<string, unknown> = typeof stored === 'object' ? { ...stored } : {};
  return format === 1 && letters ? onlyLetters(Object.entries(letters)) : {};
}

const known = sharedSetting('keyboard', (stored) => ({ format: 1, letters: readLetters(stored) }));

const remember = (change: (latest: Letters) => Letters): void =>
  known.update(({ letters }) => ({ format: 1, letters: change(letters) }));

/** Reactive. */
export const letterOn = (code: string): string | undefined => letterAt(known.current.value.letters, code);

function learnFrom({ code, key, ctrlKey, altKey, metaKey, shiftKey }: KeyboardEvent): void {
  // Autofill sends key events that name no key.
  if (!key || ctrlKey || altKey || metaKey || shiftKey) return;
  const { letters } = known.current.peek();
  const learn = (seen: Letters): Letters => withLetter(seen, code, key.toLowerCase());
  if (learn(letters) !== letters) remember(learn);
}

async function askBrowser(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Iterable<[string, string]>> } };
  try {
    const letters = onlyLetters((await keyboard?.getLayoutMap()) ?? []);
    if (Object.keys(letters).length) remember(() => letters);
  } catch {
    // An iframe may forbid this API. The layout is then learnt from typing alone.
  }
}

/** Controls do this for themselves. A page that starts it earlier learns from the player's name as it is typed. */
export function learnLayout(until?: AbortSignal): void {
  // Each caller gets its own listener, so that removing one does not remove the others.
  addEventListener('keydown', (event) => learnFrom(event), { signal: until, capture: true });
  void askBrowser();
}
