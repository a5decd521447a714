// Records a match of bots. It also runs in Chromium.
import type { BotLevel } from '../../src/engine/bot.ts';
import { type Choices, configure, withDefaults } from '../../src/engine/settings.ts';
import { makeReplay } from '../../src/replay/make.ts';
import { openMatch } from '../../src/table/kinds.ts';
import { loadPlayable } from '../support/games.ts';

interface Wishes extends Choices {
  seed?: number;
  secret?: string;
  level?: BotLevel;
  /** It stops after this many ticks or turns of the bots. */
  steps?: number;
  names?: string[];
  /** Called with the match at its start, and after each step. */
  watch?(match): void;
}

export async function record(
  id: string,
  { seed = 1, secret, level = 'easy', steps = Infinity, names, watch, ...choices }: Wishes = {},
) {
  const playable = await loadPlayable(id);
  const { game } = playable;
  const config = configure(game, choices);
  const match = openMatch(playable, { config, seed, secret, levels: Array(config.players).fill(level) });
  const journal = match.record();
  const pages = [];
  watch?.(match);
  for (let step = 1; step <= steps && !match.outcome; step++) {
    match.step();
    watch?.(match);
    if (step % 120 === 0) pages.push(journal.turnPage());
  }
  const players = Array.from({ length: config.players }, (_, seat) => ({
    name: names?.[seat] ?? game.botName(seat),
    isBot: !names?.[seat],
    level,
  }));
  const log = {
    ...{ game: id, mapName: withDefaults(game, choices).map, config, seed, secret, players },
    pages: [...pages, journal.turnPage()].filter(Boolean),
    hash: match.hash(),
  };
  return { game, match, log, bytes: makeReplay(game, log) };
}
