// The published schemas are written by this test, with `-u`.
import { expect, test } from 'vitest';
import * as z from 'zod';
import { SCHEMA_KINDS, schemaOf } from '../../../src/engine/files/json-schemas.ts';
import { readRules, readSetting } from '../../../src/engine/files/rules.ts';
import { GAMES } from '../../conformance/games.ts';

test.each(GAMES)(
  'the schemas of $id are published, and take its maps and its rules',
  async ({ id, playable: { game } }) => {
    for (const kind of SCHEMA_KINDS)
      await expect(`${JSON.stringify(schemaOf(game, kind))}\n`).toMatchFileSnapshot(
        `../../../games/${id}/${kind}.schema.json`,
      );
    const [maps, rules] = SCHEMA_KINDS.map((kind) => z.fromJSONSchema(schemaOf(game, kind)));
    for (const map of Object.values(game.maps)) expect(maps.safeParse({ $schema: 'a', ...map }).error).toBeUndefined();
    expect([{ $schema: 'a', tuning: {} }, { noSuchRule: 1 }].map((file) => rules.safeParse(file).success)).toEqual([
      true,
      false,
    ]);
  },
);

test('`$schema` is passed over, and a switch may be true or false', () => {
  const offers = ['on', 'off'].map((value) => [value, value]);
  const game = { id: 'g', tuning: { frenzy: { initial: 'on', offers, about: '' } } };
  expect(readRules(Buffer.from('{ "$schema": "rules.schema.json", "frenzy": false }'), 'a', game)).toEqual({
    frenzy: 'off',
  });
  expect(readSetting('frenzy=True', '--set', game)).toEqual({ frenzy: 'on' });
});
