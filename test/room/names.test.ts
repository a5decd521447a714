import { expect, test } from 'vitest';
import { createRandom, nextFloat } from '../../src/engine/random.ts';
import { drawCode, readCode } from '../../src/protocol/codes.ts';
import { nameFor } from '../../src/room/names.ts';

test.each(['<b>Bo</b> & "co"', 'Zoë', 'Zoe\u0308', 'ليلى', 'שרה 2', '👩‍👩‍👧 🇧🇷', '李小龍'])(
  '%s is kept as typed',
  (name) => {
    expect(nameFor(name, [])).toBe(name);
  },
);

test.each(['👩‍👩‍👧', 'e\u0301', '🇧🇷', 'a'])('a long run of %s is cut between characters', (character) => {
  expect(nameFor(character.repeat(30), [])).toBe(character.repeat(16));
});

test('a name is one visible line of bounded size', () => {
  expect(nameFor('  Ana\n\tMaria\0 ', [])).toBe('Ana Maria');
  expect(['', '   ', '\u200b\u3164'].map((name) => nameFor(name, []))).toEqual(['Player', 'Player', 'Player']);
  expect(nameFor(`Al${'e'.padEnd(400, '\u0301')}`, [])).toBe('Al');
});

test('two people with names that look the same can be told apart', () => {
  expect(nameFor('Sam', ['Sam', 'Sam 2'])).toBe('Sam 3');
  expect(nameFor('zoe\u0308\u200b', ['Zoë'])).toBe('zoe\u0308\u200b 2');
});

test.each([
  ...['brwn', ' B R W N ', 'br-wn', 'ＢＲＷＮ', 'BRWN)', '“BRWN”,', '**brwn**!', '\u200eBRWN>'],
  ...[
    'http://192.168.1.7:8080/r/BRWN',
    'https://example.org/r/games/r/brwn/tv?from=chat',
    'Join (party.test/r/BRWN) now',
  ],
])('"%s" is the code BRWN', (typed) => {
  expect(readCode(typed)).toBe('BRWN');
});

test.each(['', 'BRW', 'BRWNS', 'BR4N', '../x', 'http://party.test/r/BRWNS', 'http://party.test/play'])(
  '"%s" is not a code',
  (typed) => {
    expect(readCode(typed)).toBeUndefined();
  },
);

test('codes have no vowels, look-alike letters or rude words, and there are plenty', () => {
  const random = createRandom(1);
  const codes = Array.from({ length: 50_000 }, () => drawCode(() => nextFloat(random)));
  expect(codes.filter((code) => readCode(code) !== code || /[AEIOUYLQV]|FCK|SHT|CNT|KKK|NGR|WTF/.test(code))).toEqual(
    [],
  );
  expect(new Set(codes).size).toBeGreaterThan(30_000);
});
