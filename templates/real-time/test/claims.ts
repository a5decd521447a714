import type { Claims } from 'rumpus-arcade/testing';
import type { Config, State } from '../rules.ts';

export const claims: Claims<State, Config> = {
  quick: { matchSeconds: 10 },
  isSound: ({ runners }, { map }) =>
    runners.every(({ x, z }) => Math.abs(x) < map.width / 2 && Math.abs(z) < map.depth / 2),
  // Where the coin will go next is the one secret.
  disturbSecrets(state) {
    state.random.words = [1, 2, 3, 4];
  },
};
