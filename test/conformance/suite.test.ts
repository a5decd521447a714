// The shipped games pass the same suite that `rumpus check` runs on a game from outside.
import { describe, test } from 'vitest';
import { conformanceChecks } from '../../src/testing/index.ts';
import { SEED } from '../support/seed.ts';
import { GAMES } from './games.ts';

describe.each(GAMES)('$id', ({ playable, claims }) => {
  for (const { name, run } of conformanceChecks(playable, claims, SEED)) test(name, run);
});
