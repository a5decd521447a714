import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SEED } from '../../../test/support/seed.ts';
import { NAMES } from '../rules/game.ts';
import { decayOf } from '../ui/characters/animation.ts';
import { CONTESTANTS } from '../ui/characters/contestants.ts';
import { buildFigure } from '../ui/characters/figure.ts';
import { castChoices, lookFor, looksIn } from '../ui/characters/looks.ts';
import { Swing } from '../ui/characters/swing.ts';
import { pack, signatureOf, unpack } from '../ui/characters/wardrobe.ts';
import { readLook } from '../ui/preferences.ts';

const looksOf = (numbers) => looksIn({ cards: numbers.map((look) => ({ look })) });
const kindsOf = (items, key) => new Set(items.map((item) => JSON.stringify(item[key]))).size;

describe('looks', () => {
  test('no two contestants share a name, a hat, a build, a walk, a voice or a monster', () => {
    for (const key of ['name', 'hat', 'build', 'gait', 'voice', 'monster']) expect(kindsOf(CONTESTANTS, key)).toBe(8);
  });

  test('until somebody chooses, each bot wears the contestant that the room has named her after', () => {
    expect(looksOf(Array(8).fill(0)).map(({ name }) => name)).toEqual(NAMES);
  });

  test('numbers across the whole range are whole looks, and a choice survives being packed', () => {
    const broken = [];
    for (let look = 1; look <= 0xffff; look += 17) {
      const choice = unpack(look);
      const isWhole = Object.values(lookFor(choice)).every((value) => value !== undefined);
      if (!isWhole || pack(choice) !== ((look - 1) % 32768) + 1) broken.push(look);
    }
    expect(broken).toEqual([]);
  });

  test('only the bot whose contestant was chosen changes', () => {
    const names = looksOf([pack(signatureOf(2)), 0, 0, 0]).map(({ name }) => name);
    expect(names).toEqual(['Coco', 'Vesper', 'Bluebell', 'Pepper']);
  });

  test('of two who choose alike, the first has her wish and the second other hair and another colour', () => {
    const wish = { contestant: 5, outfit: 6, hair: 2, dye: 1, colour: 4 };
    expect(castChoices([pack(wish), pack(wish)])).toEqual([wish, { ...wish, hair: 3, colour: 5 }]);
  });

  test('whatever is chosen, everyone can be told apart without colour, and no bot has a twin', () => {
    const number = fc.oneof(fc.constant(0), fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 0xffff }));
    const isToldApart = (numbers) => {
      const looks = looksOf(numbers);
      for (const key of ['colour', 'emblem']) expect(kindsOf(looks, key)).toBe(numbers.length);
      expect(new Set(looks.map(({ name, hairstyle }) => name + hairstyle)).size).toBe(numbers.length);
      for (const [seat, look] of numbers.entries()) {
        if (look) expect(looks[seat].name).toBe(lookFor(unpack(look)).name);
        else expect(looks.filter(({ name }) => name === looks[seat].name)).toHaveLength(1);
      }
    };
    fc.assert(fc.property(fc.array(number, { minLength: 2, maxLength: 8 }), isToldApart), { seed: SEED, numRuns: 500 });
  });

  test('every part of every contestant is built without a stray point', () => {
    for (const index of CONTESTANTS.keys()) {
      const [, { geometry }] = buildFigure(lookFor(signatureOf(index)), false).root.children;
      expect(geometry.attributes.position.array.every((metres) => Math.abs(metres) < 4.5)).toBe(true);
    }
  });

  test.each([null, 7, {}, { look: '7' }, { look: -1 }, { look: 1.5 }, { look: 65536 }])(
    '%j is no stored look',
    (stored) => {
      expect(readLook(stored)).toBe(0);
    },
  );
});

test('a face passes through four stages, and is a monster just when the rules call her makeup low', () => {
  const stages = [100, 60, 30, 29].map((makeup) => decayOf(makeup, { lowMakeup: 30 }));
  expect(stages).toEqual(['fresh', 'smudged', 'cracking', 'monster']);
});

describe('hair', () => {
  /** How far back it hangs on each frame, as she runs for two seconds and then stands for three. */
  function swingsAt(rate) {
    const swing = new Swing();
    return Array.from({ length: rate * 5 }, (_, frame) => {
      swing.follow({ x: Math.min(frame / rate, 2) * 6, y: 0, z: 0 }, Math.PI / 2, 1 / rate);
      return swing.left.back.value;
    });
  }

  test.each([30, 240])('streams behind a runner, swings past when she stops, and settles, at %i Hz', (rate) => {
    const swings = swingsAt(rate);
    expect(swings[rate * 2 - 1]).toBeCloseTo(0.6, 1);
    expect(Math.min(...swings)).toBeLessThan(-0.1);
    expect(swings.at(-1)).toBeCloseTo(0);
  });

  test('is not flung about when she is put somewhere else', () => {
    const swing = new Swing();
    for (const z of [0, 20, 20]) swing.follow({ x: 0, y: 0, z }, 0, 1 / 60);
    expect(swing.left.back.value).toBe(0);
  });
});
