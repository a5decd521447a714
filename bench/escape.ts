// Whether real play saves most in Shelter's `escape`: how many a hard bot gets out of each town, and the best camper.
import { bots } from '../games/shelter/bots/bots.ts';
import { shelter as game } from '../games/shelter/rules/game.ts';
import type { Config } from '../games/shelter/rules/state.ts';
import type { BotLevel } from '../src/engine/bot.ts';
import { deriveSeed } from '../src/engine/random.ts';
import { configure } from '../src/engine/settings.ts';
import { type Average, include, meanInterval, startAverage } from '../src/lab/statistics.ts';
import { TickMatch } from '../src/table/tick-match.ts';
import type { Figure } from './figure.ts';

/** No number was tuned on these seeds. */
const SEED = 20_002;
const MATCHES = 30;

/** Each camper plays this many at each post. The best of them is then measured on other seeds. */
const TRIALS = 4;

function play(config: Config, own: typeof bots, level: BotLevel, first: number, count: number) {
  const [escaped, stalemates] = [startAverage(), startAverage()];
  for (let match = first; match < first + count; match++) {
    const outcome = new TickMatch({
      game,
      bots: own,
      config,
      levels: [level],
      seed: deriveSeed(SEED, match),
    }).playOut();
    include(escaped, outcome.metrics.escaped!);
    include(stalemates, Number(outcome.isStalemate));
  }
  return { escaped, stalemates };
}

function bestCamper(config: Config): { name: string; escaped: Average } {
  const campers = Object.entries(bots.probes!).flatMap(([name, probe]) =>
    (probe.posts?.(config) ?? []).map((post) => {
      const own: typeof bots = { create: (brief) => probe.create({ ...brief, post }) };
      const { mean } = play(config, own, 'normal', MATCHES, TRIALS).escaped;
      return { name: `${name} at ${Math.round(post.x)}, ${Math.round(post.z)}`, own, mean };
    }),
  );
  const { name, own } = campers.sort((a, b) => b.mean - a.mean)[0]!;
  return { name, escaped: play(config, own, 'normal', 0, MATCHES).escaped };
}

function people(name: string, escaped: Average, target: Partial<Figure> = {}): Figure {
  const interval = meanInterval(escaped).map((end) => end.toFixed(1));
  return { name: `${name} (${interval.join(' to ')})`, value: escaped.mean, unit: 'get out', ...target };
}

export async function measureEscape(): Promise<Figure[]> {
  return game.modes[1]!.maps.flatMap((map) => {
    const config = configure<Config>(game, { mode: 'escape', map });
    const { name } = config.map;
    const [hard, camper] = [play(config, bots, 'hard', 0, MATCHES), bestCamper(config)];
    return [
      people(`${name}: hard`, hard.escaped, { atLeast: 4 }),
      people(`${name}: ${camper.name}`, camper.escaped, { atMost: Number((hard.escaped.mean / 2).toFixed(2)) }),
      { name: `${name}: stalemates`, value: 100 * hard.stalemates.mean, unit: '%', atMost: 5 },
    ];
  });
}
