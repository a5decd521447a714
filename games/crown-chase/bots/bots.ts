// The bots of Crown Chase, and its probes.
import type { Bots } from '../../../src/engine/bot.ts';
import type { Input } from '../rules/input.ts';
import type { Config } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import { createBot } from './chase-bot.ts';
import { probes } from './probes.ts';

export const bots: Bots<Input, View, Config> = { create: (brief) => createBot(brief), probes };
