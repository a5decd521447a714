// Which shortcut a key is, on any keyboard.

const PUNCTUATION: Record<string, string> = { Comma: ',', Period: '.' };

/**
 * In lower case. It is what the key types, so a French or Dvorak keyboard follows its letters. A key that types
 * another alphabet, such as Russian or Greek, stands for the Latin letter that is printed beside it.
 */
export function shortcutOf({ key = '', code }: { key?: string; code: string }): string {
  const isOtherAlphabet = /^[^\p{Script=Latin} -~]+$/u.test(key) && /[\p{L}\p{M}]/u.test(key);
  const printed = isOtherAlphabet ? (/^Key([A-Z])$/.exec(code)?.[1] ?? PUNCTUATION[code]) : undefined;
  return (printed ?? key).toLowerCase();
}
