import type { Claims } from 'rumpus-arcade/testing';
import type { Config, State } from '../rules.ts';

export const claims: Claims<State, Config> = {
  isSound: ({ rolls, scores }) => rolls.every((face) => face > 1 && face <= 6) && scores.every((score) => score >= 0),
  disturbSecrets(state) {
    state.dice.words = [1, 2, 3, 4];
  },
};
