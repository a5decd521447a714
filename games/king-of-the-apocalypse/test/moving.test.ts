import { describe, expect, test } from 'vitest';
import { position } from './position.ts';

describe('a move', () => {
  test.each([
    ['north', ['.Z.', '...', '...']],
    ['east', ['...', '..Z', '...']],
    ['south', ['...', '...', '.Z.']],
    ['west', ['...', 'Z..', '...']],
  ] as const)('goes one square %s', (way, after) => {
    const p = position(['...', '.Z.', '...']);
    p.walk('Z', way);
    expect(p.picture()).toEqual(after);
  });

  test.each([
    ['a wall', 'Z#.'],
    ['a block', 'Zo.'],
    ['a friend', 'ZB.'],
    ['an enemy', 'Zb.'],
    ['a torch', 'Zt.'],
    ['my base', 'ZA.'],
    ['their base', 'ZE.'],
    ['the edge', '..Z'],
  ])('is stopped by %s', (_, row) => {
    expect(position([row, '...']).refusal('Z', 'move', 'east')).toMatch(/not free/);
  });

  test('may end on a respawn point', () => {
    expect(position(['Zr']).refusal('Z', 'move', 'east')).toBeUndefined();
  });
});

describe('a block', () => {
  test('is pushed one square ahead of me', () => {
    const p = position(['.Zo.']);
    p.act('Z', 'push', 'east');
    expect(p.picture()).toEqual(['..Zo']);
  });

  test('is pulled one square after me', () => {
    const p = position(['.Zo.']);
    p.act('Z', 'pull', 'west');
    expect(p.picture()).toEqual(['Zo..']);
  });

  test.each(['#', 'o', 't', 'A', 'E', 'B', 'b', ''])('is neither pushed nor pulled if "%s" is in the way', (mark) => {
    expect(position([`Zo${mark}`]).refusal('Z', 'push', 'east')).toMatch(/not free/);
    expect(position([`oZ${mark}`]).refusal('Z', 'pull', 'east')).toMatch(/not free/);
  });

  test('moves only along the line that joins us', () => {
    const p = position(['...', 'Zo.', '...']);
    expect(p.refusal('Z', 'push', 'north')).toMatch(/no block/);
    expect(p.refusal('Z', 'pull', 'south')).toMatch(/no block/);
  });

  test('never comes to rest on a respawn point', () => {
    expect(position(['Zor']).refusal('Z', 'push', 'east')).toMatch(/respawn point/);
    expect(position(['Wor']).refusal('W', 'lift', 'east')).toMatch(/respawn point/);
    const p = position(['orB']);
    p.walk('B', 'west');
    expect(p.refusal('B', 'pull', 'east')).toMatch(/respawn point/);
  });
});
