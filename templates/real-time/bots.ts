// A bot runs straight at the coin. Weaker ones are slower, and take longer to notice that it has moved.
import { type Bots, between, createRandom } from 'rumpus-arcade';
import { flatDistance } from 'rumpus-arcade/engine';
import { type Config, type Input, TICKS_PER_SECOND, type View } from './rules.ts';

const SKILLS = {
  easy: { pace: 0.6, reactionSeconds: 1 },
  normal: { pace: 0.8, reactionSeconds: 0.6 },
  hard: { pace: 1, reactionSeconds: 0.3 },
};

export const bots: Bots<Input, View, Config> = {
  create({ level, seed }) {
    const { pace, reactionSeconds } = SKILLS[level];
    const random = createRandom(seed);
    let goal = { x: 0, z: 0, noticedAt: 0 };
    return {
      decide({ own, coin, tick }) {
        if (flatDistance(goal, coin) > 0)
          goal = { ...coin, noticedAt: tick + between(random, 0, 2 * reactionSeconds) * TICKS_PER_SECOND };
        if (!own || tick < goal.noticedAt) return { moveX: 0, moveZ: 0 };
        const metres = flatDistance(own, goal) || 1;
        return { moveX: (pace * (goal.x - own.x)) / metres, moveZ: (pace * (goal.z - own.z)) / metres };
      },
    };
  },
};
