import { expect, test } from 'vitest';
import { groundAt } from '../../../src/engine/world.ts';
import { fieldOf, footingOf, mapSchema } from '../rules/field.ts';
import { snowWars } from '../rules/game.ts';
import { surfaceAt } from '../rules/ground.ts';

test.each(Object.keys(snowWars.maps))('everywhere on %s, a snowman stands on the patch that is drawn there', (id) => {
  const field = fieldOf(mapSchema.parse(snowWars.maps[id]));
  const { world, patches } = field;
  const wrong = [];
  for (let x = -world.width / 2; x <= world.width / 2; x += 0.23) {
    for (let z = -world.depth / 2; z <= world.depth / 2; z += 0.23) {
      if (footingOf(field, { x, y: groundAt(world, x, z), z }) !== surfaceAt(patches, x, z)) wrong.push({ x, z });
    }
  }
  expect(wrong).toEqual([]);
});
