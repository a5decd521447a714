import { expect, test } from 'vitest';
import { kingOfTheApocalypse as game } from '../rules/game.ts';
import { hiddenTypes } from '../rules/view.ts';
import { pinned, position } from './position.ts';

const mode = 'veiled';
const typesIn = (view: ReturnType<typeof game.view>) => view.position.units.map(({ type }) => type);

test('I see my own types but not theirs, and a spectator sees neither', () => {
  const p = position(['Z..d'], { mode });
  expect(typesIn(p.view(0))).toEqual(['zombie', 'veiled']);
  expect(typesIn(p.view(1))).toEqual(['veiled', 'dragon']);
  expect(typesIn(p.view('spectator'))).toEqual(['veiled', 'veiled']);
  expect(typesIn(position(['Z..d']).view('spectator'))).toEqual(['zombie', 'dragon']);
});

test.each([1, 'spectator'] as const)('the view of %s is the same whatever steps, takes fire and pushes', (viewer) => {
  const viewsOf = (unit: string) => {
    const p = position([`${unit}.o.#z`, '.T..#.'], { mode });
    p.walk(unit, 'east');
    const lit = p.view(viewer);
    p.nextRound();
    // A robot's push is its gift.
    if (unit !== 'B') p.act(unit, 'push', 'east');
    return [lit, p.view(viewer)];
  };
  const zombie = viewsOf('Z');
  for (const unit of 'NWD') expect(viewsOf(unit)).toEqual(zombie);
  expect(viewsOf('B')[0]).toEqual(zombie[0]);
});

test('a starting square gives nothing away', () => {
  const config = pinned(mode);
  const first = Array.from({ length: 50 }, (_, seed) => game.setup(config, seed).position.units[0]!);
  expect(new Set(first.map(({ cell }) => cell)).size).toBe(1);
  expect(new Set(first.map(({ type }) => type)).size).toBe(5);
});

test('a fight shows both fighters for good', () => {
  const p = position(['Z.d.r'], { mode });
  p.attack('Z', 'east', 'Z');
  p.nextRound(3);
  expect(typesIn(p.view('spectator'))).toEqual(['zombie', 'dragon']);
});

test('telekinesis gives a wizard away, which leaves four types hidden', () => {
  const p = position(['W.o.'], { mode });
  p.act('W', 'lift', 'east');
  expect(typesIn(p.view(1))).toEqual(['wizard']);
  expect(hiddenTypes(p.view(1), 0, p.config).sort()).toEqual(['dragon', 'ninja', 'robot', 'zombie']);
});

test('a cheap push gives a robot away', () => {
  const p = position(['Bo.'], { mode });
  p.act('B', 'push', 'east');
  expect(typesIn(p.view(1))).toEqual(['robot']);
});

test('a ninja is given away by the second square of a point, and not by the first', () => {
  const p = position(['N..'], { mode });
  p.walk('N', 'east');
  expect(typesIn(p.view(1))).toEqual(['veiled']);
  p.walk('N', 'east');
  expect(typesIn(p.view(1))).toEqual(['ninja']);
});
