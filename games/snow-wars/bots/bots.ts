// The bots of Snow Wars, and its probes.
import type { Bots } from '../../../src/engine/bot.ts';
import type { Input } from '../rules/input.ts';
import type { Config } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import { probes } from './probes.ts';
import { SnowBot } from './snow-bot.ts';

export const bots: Bots<Input, View, Config> = { create: (brief) => new SnowBot(brief), probes };
