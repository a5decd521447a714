// A bot in a player's seat, with a player's view and inputs. The companions' AI is part of the rules, in rules/ai.
import type { Bots } from '../../../src/engine/bot.ts';
import type { Input } from '../rules/input.ts';
import type { Config } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import { probes } from './probes.ts';
import { SKILLS } from './skill.ts';
import { fullStrategy } from './strategy.ts';
import { Survivor } from './survivor.ts';

export const bots: Bots<Input, View, Config> = {
  create: (brief) => new Survivor(brief, SKILLS[brief.level], fullStrategy()),
  probes,
};
