// The bots of Snow Wars.
import type { Bots } from '../../../sim/bot.ts';
import { flatDistance, yawTowards } from '../../../sim/vector.ts';
import { IDLE, type Input } from '../rules/input.ts';
import type { Config } from '../rules/state.ts';
import { areEnemies } from '../rules/teams.ts';
import type { View } from '../rules/view.ts';

export const bots: Bots<Input, View, Config> = {
  create: ({ config, seat }) => ({
    decide({ own, scene }) {
      const [target] = scene.figures
        .filter(({ diedAt }, other) => diedAt === undefined && areEnemies(seat, other, config))
        .sort((a, b) => flatDistance(a, own!) - flatDistance(b, own!));
      if (!target) return IDLE;
      const apart = flatDistance(target, own!);
      const way = apart > 7 ? 1 / apart : 0;
      const aim = { yaw: yawTowards(own!, target), pitch: apart * 0.008, throw: apart < 14 };
      return { ...IDLE, ...aim, moveX: (target.x - own!.x) * way, moveZ: (target.z - own!.z) * way, jump: apart > 14 };
    },
  }),
};
