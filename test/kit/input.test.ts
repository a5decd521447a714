import { describe, expect, test } from 'vitest';
import { type Letters, letterAt, readLetters, withLetter } from '../../src/kit/input/layout.ts';
import { createJumpFilter } from '../../src/kit/input/mouse-filter.ts';

describe('mouse movements', () => {
  function believed(pixels: number[], frameMilliseconds = 16): number {
    const believe = createJumpFilter();
    const kept = pixels.flatMap((x, frame) => believe({ x, y: 0, at: frame * frameMilliseconds }, frameMilliseconds));
    return kept.reduce((sum, { x }) => sum + x, 0);
  }

  test('lose a lone jump', () => expect(believed([5, 8, -900, 6])).toBe(19));
  test('lose a jump and its jump back', () => expect(believed([5, 900, -900, 6])).toBe(11));
  test('keep a flick that builds up', () => expect(believed([20, 150, 700, 1200, 300])).toBe(2370));
  test('keep a flick from a standstill', () => expect(believed([800, 600, 100])).toBe(1500));
  test('keep a flick that fits into one slow frame', () => expect(believed([600, 3], 33)).toBe(603));
});

describe('the help for moving', () => {
  function helpAfter(...typed: [string, string][]): string {
    const seen = typed.reduce<Letters>((letters, [code, letter]) => withLetter(letters, code, letter), {});
    return ['KeyW', 'KeyA', 'KeyS', 'KeyD'].map((code) => letterAt(seen, code)).join('');
  }

  test('turns French at any key that gives it away', () =>
    expect(helpAfter(['KeyD', 'd'], ['KeyQ', 'a'])).toBe('zqsd'));
  test('stays as it is for German', () => expect(helpAfter(['KeyZ', 'y'])).toBe('wasd'));
  test('stays Latin for Russian', () => expect(helpAfter(['KeyW', 'ц'])).toBe('wasd'));
  test('follows a change of layout', () => expect(helpAfter(['KeyW', 'z'], ['KeyA', 'a'])).toBe('wasd'));
  test('learns a rare layout key by key', () => expect(helpAfter(['KeyW', 'g'], ['KeyA', 'u'])).toBe('gusd'));

  test('starts afresh from damaged storage', () => {
    for (const stored of [null, 7, { format: 2, letters: { KeyW: 'z' } }, { format: 1, letters: { KeyW: 3 } }]) {
      expect(readLetters(stored)).toEqual({});
    }
  });
});
