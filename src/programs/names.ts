// How a bot is named on the command line: a level, a cheap strategy, the path of a module, or `run:` and a command.
import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import { probesOf } from '../bots/probes.ts';
import { strategyOf } from '../bots/strategies.ts';
import { BOT_LEVELS } from '../engine/bot.ts';
import { ChoiceError } from '../engine/choice-error.ts';
import { nearest, spelt } from '../engine/files/spelling.ts';
import type { Playable } from '../registry/registry.ts';

const MODULE = /\.[cm]?[jt]s$/i;

export const commandIn = (bot: string): string | undefined => (bot.startsWith('run:') ? bot.slice(4) : undefined);

export const isOutside = (bot: string): boolean => commandIn(bot) !== undefined || MODULE.test(bot);

const builtInBots = (playable: Playable): string[] => [
  ...BOT_LEVELS,
  ...Object.keys(probesOf<Playable['bots']>(playable)),
];

/** Throws a ChoiceError if it names no bot. */
export function readBot(typed: string, playable: Playable): string {
  const bot = typed.trim();
  if (commandIn(bot) === '') throw new ChoiceError('run: needs a command after it, as in "run:python3 mine.py".');
  if (commandIn(bot) !== undefined) return bot;
  if (MODULE.test(bot)) {
    if (!existsSync(bot)) throw new ChoiceError(`${bot}: there is no such file.`);
    return bot;
  }
  const names = builtInBots(playable);
  const builtIn = spelt(bot, names);
  if (builtIn) return builtIn;
  if (strategyOf<Playable['bots']>(playable, bot)) return bot;
  throw new ChoiceError(
    `There is no bot "${bot}". Name one of ${names.join(', ')}, a module such as ./mine.mjs, or a program such as "run:python3 mine.py".`,
  );
}

/** Commas part the bots. In a command, one does so only if a bot's name follows it. */
export function readBots(list: string, playable: Playable): string[] {
  const bots: string[] = [];
  for (const piece of list.split(',')) {
    const word = piece.trim();
    const isModule = MODULE.test(word) && (!/\s/.test(word) || existsSync(word));
    const isBot =
      word.startsWith('run:') ||
      isModule ||
      strategyOf<Playable['bots']>(playable, word) ||
      (/^[a-z]+$/i.test(word) && nearest(word, builtInBots(playable)));
    if (bots.at(-1)?.trim().startsWith('run:') && !isBot) bots[bots.length - 1] += `,${piece}`;
    else bots.push(piece);
  }
  return bots.map((bot) => readBot(bot, playable));
}

/** What guests are shown, since a path or a command is the host's own business: the name of its file. */
export function shortName(bot: string): string {
  const words = commandIn(bot)?.trim().split(/\s+/) ?? [bot];
  const file = words.find((word) => /\.[a-z]\w*["']?$/i.test(word) && !word.startsWith('-')) ?? words[0]!;
  return parse(file.replace(/["']/g, '')).name.slice(0, 20);
}
