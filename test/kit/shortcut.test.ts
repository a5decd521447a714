import { expect, test } from 'vitest';
import { shortcutOf } from '../../src/kit/input/shortcut.ts';

test.each([
  ['Russian', 'у', 'KeyE', 'e'],
  ['Russian', 'Я', 'KeyZ', 'z'],
  ['Russian', 'ю', 'Period', '.'],
  ['Greek', 'ρ', 'KeyR', 'r'],
  ['Arabic', 'لا', 'KeyB', 'b'],
  ['French', 'z', 'KeyW', 'z'],
  ['French', ',', 'KeyM', ','],
  ['Dvorak', 'E', 'KeyD', 'e'],
  ['Dvorak', '.', 'KeyE', '.'],
  ['Bépo', 'à', 'KeyZ', 'à'],
  ['Russian', 'Escape', 'Escape', 'escape'],
])('on a %s keyboard, %s at %s is the shortcut %s', (_, key, code, shortcut) => {
  expect(shortcutOf({ key, code })).toBe(shortcut);
});

test("autofill's key event, which names no key, is no shortcut", () => {
  expect(shortcutOf({})).toBe('');
});
