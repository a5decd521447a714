// What a map file holds, and the one map that comes with the game. Places are in metres from the middle.
import { mapHeader } from 'rumpus-arcade/engine';
import * as z from 'zod';

export const fieldSchema = z.strictObject({
  ...mapHeader('my-game'),
  width: z.number().min(8).max(60),
  depth: z.number().min(8).max(60),
  spots: z.array(z.strictObject({ x: z.number(), z: z.number() })).max(100),
});

export type Field = z.infer<typeof fieldSchema>;

export const yard: Field = {
  format: 1,
  game: 'my-game',
  name: 'Yard',
  width: 20,
  depth: 14,
  spots: [-8, 0, 8].flatMap((x) => [-5, 5].map((z) => ({ x, z }))),
};
