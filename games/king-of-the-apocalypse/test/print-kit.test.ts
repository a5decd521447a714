import { describe, expect, test } from 'vitest';
import type { BoardMap } from '../rules/map-file.ts';
import { printKit } from '../tools/print-kit.ts';
import { mapOf, PINNED, pinned } from './position.ts';

const ROWS = ['Aaaaaa#otr', 'Eeeeee#oto'];
const sized = (width: number, height: number) =>
  mapOf(Array.from({ length: height }, (_, row) => (ROWS[row] ?? '').padEnd(width, '#')));
const kitOf = (map: BoardMap, paper: 'a4' | 'letter' = 'a4') => printKit({ ...pinned(), map }, paper);
const sheetsOf = (kit: string, title: string) => kit.split('<article').filter((sheet) => sheet.includes(`<b>${title}`));
const count = (sheets: string[], picture: string) => sheets.join('').split(`href="#${picture}`).length - 1;

describe.each(['a4', 'letter'] as const)('on %s', (paper) => {
  test.each([
    [10, 2, 1],
    [19, 9, 2],
    [64, 64, paper === 'a4' ? 40 : 48],
  ])('a board of %i by %i is all there, on %i sheets, with squares of at least 20 mm', (width, height, pages) => {
    const kit = kitOf(sized(width, height), paper);
    const sheets = sheetsOf(kit, 'Board');
    expect(kit).toContain(`size: ${paper} landscape`);
    expect(sheets).toHaveLength(pages);
    expect(count(sheets, 'ruin-')).toBe(width * height - 18);
    expect(Number(kit.match(/a square is (\d+) mm/)![1])).toBeGreaterThanOrEqual(20);
  });
});

test('each sheet of the board says which sheets it joins', () => {
  const joins = sheetsOf(kitOf(sized(20, 12)), 'Board').map((sheet) => sheet.match(/(under|over) sheet \d/g));
  expect(joins).toEqual([
    ['under sheet 2', 'under sheet 3'],
    ['under sheet 4', 'over sheet 1'],
    ['over sheet 1', 'under sheet 4'],
    ['over sheet 2', 'over sheet 3'],
  ]);
});

test('there is a token for every unit and block, and a marker of each colour for every torch', () => {
  const tokens = sheetsOf(kitOf(mapOf([...ROWS, ...Array(20).fill('oooooooooo')])), 'Tokens');
  expect(tokens.length).toBeGreaterThan(1);
  const pictures = ['ninja-0', 'dragon-1', 'block', 'lit-0', 'lit-1', 'flame-0'];
  expect(pictures.map((picture) => count(tokens, picture))).toEqual([1, 1, 203, 2, 2, 6]);
});

test('the rule sheet has the numbers of the tabletop tuning, whatever the mode', () => {
  const config = pinned('veiled', {
    turnsEach: 45,
    dieSides: 8,
    tabletop: { ...PINNED.tabletop, points: 5, flameTurns: 6 },
  });
  const [rules] = sheetsOf(printKit(config, 'a4'), 'Rules');
  expect(rules).toContain('After 45 turns each');
  expect(rules).toContain('Roll 2d8');
  expect(rules).toContain('dragon</th><td>5</td><td>1</td><td>2</td><td>+2</td><td>6</td><td>1</td>');
});

test("the kit loads nothing and runs nothing, and a map's name is only text", () => {
  const kit = kitOf({ ...sized(10, 2), name: '</title><script>alert(1)</script>' });
  expect(kit).not.toMatch(/<script|<link|<img|url\(|href="[^#]/);
  expect(kit).toContain('&#60;script&#62;alert(1)');
  for (const [, id] of kit.matchAll(/href="#([^"]+)"/g)) expect(kit.includes(`id="${id}"`), id).toBe(true);
});
