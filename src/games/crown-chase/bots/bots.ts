// The bots of Crown Chase.
import type { Bots } from '../../../sim/bot.ts';
import { flatDistance } from '../../../sim/vector.ts';
import type { Input } from '../rules/input.ts';
import { stageOf } from '../rules/stage.ts';
import type { Config } from '../rules/state.ts';
import type { View } from '../rules/view.ts';

export const bots: Bots<Input, View, Config> = {
  create: ({ config }) => ({
    decide({ own, rivals, crown }) {
      const target = rivals.find(({ id }) => id === crown.holder) ?? stageOf(config.map).pedestal;
      const apart = Math.max(0.1, flatDistance(own!, target));
      return { moveX: (target.x - own!.x) / apart, moveZ: (target.z - own!.z) / apart, swipe: apart < 2 };
    },
  }),
};
