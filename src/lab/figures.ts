// What a lab run found. Scripts rely on these keys.
import { BOT_LEVELS, type BotLevel } from '../engine/bot.ts';
import type { Game } from '../engine/game.ts';
import { type HeatMap, heatMapsOf } from './heat.ts';
import { type Spread, spreadOf } from './histogram.ts';
import { type OddMatch, oddMatchesOf } from './odd-matches.ts';
import type { LabPlan } from './plan.ts';
import { type Interval, meanInterval, wilson } from './statistics.ts';
import { rungOf, type Tally } from './tally.ts';
import { warningsOf } from './warnings.ts';

export interface Rate {
  winRate: number;
  interval: Interval;
}

export interface Ladder {
  /** From the lowest. The rate is of the sides that the level played, and `length` is the mean of their matches. */
  levels: ({ level: BotLevel; length: number } & Rate)[];
  /** The higher level's share of the wins of the two, in the matches where they met. */
  rungs: ({ higher: BotLevel; lower: BotLevel } & Rate)[];
}

export interface Figures {
  game: string;
  mode: string;
  map: string;
  players: number;
  seed: number;
  matches: number;
  sides: ({ name: string } & Rate)[];
  /** `level` is the bot's name, of whatever kind it is. */
  bots: ({ level: string; forfeits: number } & Rate)[];
  ladder: Ladder;
  /** Whoever moved first, and each side in the matches where it did. */
  firstMover?: Rate & { sides: ({ name: string } & Rate)[] };
  stalemateRate: number;
  stalemateInterval: Interval;
  length?: Spread & { unit: string };
  leadChanges?: Spread;
  /** How far the best side's score was ahead of the next. */
  margin?: { mean: number; interval: Interval };
  oddMatches: OddMatch[];
  metrics: Record<string, { mean: number; interval: Interval }>;
  warnings: string[];
  speed: { simulatedSeconds: number; cpuSeconds: number };
  digest: string;
  heatMaps: HeatMap[];
}

export function rateOf(wins: number, trials: number): Rate {
  // Thirds of a shared win do not quite add up to one.
  const rounded = Math.round(wins * 1e9) / 1e9;
  return { winRate: Math.min(1, rounded / trials), interval: wilson(rounded, trials) };
}

function ladderOf({ levels, rungs }: Tally): Ladder {
  const played = BOT_LEVELS.filter((level) => levels.get(level)?.dealt);
  return {
    levels: played.map((level) => {
      const { wins, dealt, length } = levels.get(level)!;
      return { level, length: length.mean, ...rateOf(wins, dealt) };
    }),
    rungs: played.flatMap((lower, index) =>
      played.slice(index + 1).flatMap((higher) => {
        const [won = 0, lost = 0] = [rungs.get(rungOf(higher, lower)), rungs.get(rungOf(lower, higher))];
        return won + lost ? [{ higher, lower, ...rateOf(won, won + lost) }] : [];
      }),
    ),
  };
}

function firstMoverOf({ sides, matches }: Tally): Figures['firstMover'] {
  const starters = sides.filter(({ starts }) => starts);
  if (!starters.length) return undefined;
  const wins = starters.reduce((sum, { winsFromStart }) => sum + winsFromStart, 0);
  return {
    ...rateOf(wins, matches),
    sides: starters.map(({ name, starts, winsFromStart }) => ({ name, ...rateOf(winsFromStart, starts) })),
  };
}

export function figuresOf(game: Game, plan: LabPlan, tally: Tally): Figures {
  const { matches, simulatedSeconds, cpuSeconds } = tally;
  const { mode, players } = plan.config;
  const length = spreadOf(tally.length);
  return {
    game: plan.game,
    mode,
    map: plan.mapName,
    players,
    seed: plan.seed,
    matches,
    sides: tally.sides.map(({ name, wins }) => ({ name, ...rateOf(wins, matches) })),
    bots: [...tally.levels].map(([level, { wins }]) => ({
      level,
      ...rateOf(wins, matches),
      forfeits: tally.forfeits.get(level)?.count ?? 0,
    })),
    ladder: ladderOf(tally),
    firstMover: firstMoverOf(tally),
    stalemateRate: tally.stalemates / matches,
    stalemateInterval: wilson(tally.stalemates, matches),
    length: length && { unit: game.surveying?.lengthUnit ?? 'seconds', ...length },
    leadChanges: spreadOf(tally.leadChanges),
    margin: tally.margin.count ? { mean: tally.margin.mean, interval: meanInterval(tally.margin) } : undefined,
    oddMatches: oddMatchesOf(game, plan, tally.oddities),
    metrics: Object.fromEntries(
      [...tally.metrics].map(([name, average]) => [name, { mean: average.mean, interval: meanInterval(average) }]),
    ),
    warnings: warningsOf(tally, players),
    speed: { simulatedSeconds, cpuSeconds },
    digest: tally.digest,
    heatMaps: plan.hasHeat === false ? [] : heatMapsOf(game, plan.config, tally.heat),
  };
}
