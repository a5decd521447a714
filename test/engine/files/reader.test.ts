import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mapSchema } from '../../../games/crown-chase/rules/map-check.ts';
import { FileError } from '../../../src/engine/files/fault.ts';
import { readFile } from '../../../src/engine/files/reader.ts';
import { fileText } from '../../../src/engine/files/writer.ts';

const clean = readFileSync('test/samples/maps/green-room-1.json', 'utf8');
const read = (content: string | Uint8Array) => readFile(Buffer.from(content), 'room.json', mapSchema);
const utf16 = (text: string): Buffer => Buffer.from(text, 'utf16le');

test('a version 1 map opens', () => {
  const map = read(clean);
  expect(map).toMatchObject({ name: 'Green Room Café', width: 20 });
  expect(map.props[2]).toEqual({ kind: 'vanity', x: 9.55, y: 0, z: -2, turn: -90 });
});

describe('a file reads as the clean one does', () => {
  test.each<[string, string | Uint8Array]>([
    ['a byte-order mark', `\ufeff${clean}`],
    ['UTF-16', utf16(`\ufeff${clean}`)],
    ['big-endian UTF-16', utf16(`\ufeff${clean}`).swap16()],
    ['Windows line ends', clean.replaceAll('\n', '\r\n')],
    ['comments', `// Mine\n${clean.replace('"width"', '/* metres */ "width"')}`],
    ['trailing commas', clean.replaceAll(' }', ', }').replace(']', '],')],
    ['keys and names in another case', clean.replace(/"(kind|vanity|format|game)"/g, (word) => word.toUpperCase())],
    ['keys with underscores', clean.replace('startRadius', 'start_radius')],
    ['numbers in quotes', clean.replace(/: (-?[\d.]+)/g, ': "$1"')],
  ])('with %s', (_, content) => expect(read(content)).toEqual(read(clean)));
});

test.each([
  ['a Windows code page', Buffer.from(clean, 'latin1')],
  ['UTF-16 with no byte-order mark', utf16(clean)],
])('a file in %s is refused with the remedy, since a guess could garble its names', (_, content) => {
  expect(() => read(content)).toThrow('save it as UTF-8');
});

test('a name that holds the replacement character is written so that it can be read again', () => {
  expect(read(fileText({ ...JSON.parse(clean), name: 'Caf\ufffd' })).name).toBe('Caf\ufffd');
});

describe('one message gives the file, the place and what was expected', () => {
  test.each([
    ['a misspelt key', '"width"', '"widht"', 'line 5, column 3: unknown key "widht". Did you mean "width"?'],
    ['an unknown key', '"turn": 30', '"colour": 30', 'line 12, column 43: unknown key "colour". Expected one of kind,'],
    ['a value out of range', '20', '200', 'line 5, column 12: width: expected a number from 8 to 100, but found 200.'],
    [
      'a decimal comma',
      '2.5',
      '"2,5"',
      'line 7, column 18: startRadius: expected a number from 2 to 40, but found "2,5"',
    ],
    ['an empty number', '20', '""', 'line 5, column 12: width: expected a number from 8 to 100, but found "".'],
    ['a misspelt name', '"sofa"', '"soffa"', /line 13, column 15: props\[4\]\.kind: .* Did you mean "sofa"\?/],
    ['a missing key', '"x": -5, ', '', 'line 12, column 5: props[3].x: this key is missing. Expected a number from'],
    ['a key given twice', '"depth"', '"Width"', 'line 6, column 3: "width" is already given on line 5.'],
    ['a missing comma', '20,', '20', 'line 6, column 3: expected a comma'],
    ['single quotes', '"depth"', "'depth'", 'line 6, column 3: expected a plain number, or text in straight double'],
    ['a newer format', '1,', '2, "lights": [],', 'line 2, column 13: this file is in format 2, and this Rumpus reads'],
    [
      'another game',
      '"crown-chase"',
      '"shelter", "doors": 1',
      'line 3, column 11: this file is for the game "shelter"',
    ],
    ['a broken rule of the game', '"x": -5', '"x": -15', 'line 12, column 5: props[3]: this prop is off the stage.'],
    ['a key that every object inherits', '"depth"', '"__proto__"', 'line 6, column 3: unknown key "__proto__".'],
  ])('for %s', (_, from, to, message) => {
    const expected = typeof message === 'string' ? `room.json, ${message}` : message;
    expect(() => read(clean.replace(from, to))).toThrow(expected);
    expect(() => read(utf16(`\ufeff${clean.replace(from, to).replaceAll('\n', '\r\n')}`))).toThrow(expected);
  });

  test.each([
    ['an empty file', '', 'the file is empty'],
    ['a file of comments', '// later\n', 'the file is empty'],
    ['a cut-off file', clean.slice(0, clean.indexOf(']')), 'the file ends here. Is it cut off?'],
    ['a list', '[]', 'expected an object'],
    ['a picture', '\x89PNG\r\n\x1a\n\0\0\0\r', 'not text in UTF-8'],
    ['a huge file', ' '.repeat(1_000_001), 'The limit is 1 MB.'],
    ['endless brackets', '['.repeat(900_000), 'line 1, column 33: brackets are nested too deeply'],
  ])('for %s', (_, content, message) => expect(() => read(content)).toThrow(message));

  test('however the file is damaged', () => {
    const place = fc.nat(clean.length);
    fc.assert(
      fc.property(place, fc.nat(40), fc.string({ unit: 'binary', maxLength: 4 }), (at, lost, added) => {
        try {
          read(clean.slice(0, at) + added + clean.slice(at + lost));
        } catch (error) {
          expect(error).toBeInstanceOf(FileError);
          expect((error as Error).message).toMatch(/^room\.json[,:][^\n]{10,300}$/);
        }
      }),
      { numRuns: 300 },
    );
  });
});
