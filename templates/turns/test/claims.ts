import type { Claims } from 'rumpus-arcade/testing';
import type { Config, State } from '../rules.ts';

export const claims: Claims<State, Config> = {
  isSound: ({ stones, turn }, { players }) => stones >= 0 && turn < players,
};
