import { expect, test } from 'vitest';
import { crownChase } from '../../games/crown-chase/rules/game.ts';
import { configure } from '../../src/engine/settings.ts';
import { amount, nested } from '../../src/engine/tuning.ts';
import { tuningSchema } from '../../src/engine/tuning-schema.ts';

test('what is left out takes its default, and dotted keys reach into groups', () => {
  const table = {
    speed: amount(5, [1, 9], 'Speed.'),
    horde: { start: amount(3, [0, 9], 'Start.'), max: amount(7, [0, 9], 'Most.') },
  };
  expect(tuningSchema(table).parse(nested({ 'horde.max': 8 }))).toEqual({ speed: 5, horde: { start: 3, max: 8 } });
});

test.each([
  [{ mode: 'golf' }, /no mode "golf".*classic/],
  [{ map: 'moon' }, /no map "moon".*backstage/],
  [{ players: 9 }, /2 to 8 players, not 9/],
  [{ players: 2.5 }, /not 2.5/],
  [{ tuning: { stunSeconds: -1 } }, /stunSeconds/],
  [{ tuning: { nonsense: 1 } }, /nonsense/],
  [{ tuning: { '__proto__.polluted': 1 } }, /__proto__/],
])('%j is refused with its cause', (choices, message) => {
  expect(() => configure(crownChase, choices)).toThrow(message);
  expect({}.polluted).toBeUndefined();
});
