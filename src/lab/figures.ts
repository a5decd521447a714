// What a lab run found. Scripts rely on these keys.
import type { BotLevel } from '../sim/bot.ts';
import type { LabPlan } from './plan.ts';
import { type Interval, meanInterval, wilson } from './statistics.ts';
import type { Tally } from './tally.ts';
import { warningsOf } from './warnings.ts';

export interface Rate {
  winRate: number;
  interval: Interval;
}

export interface Figures {
  game: string;
  mode: string;
  map: string;
  players: number;
  seed: number;
  matches: number;
  sides: ({ name: string } & Rate)[];
  bots: ({ level: BotLevel } & Rate)[];
  stalemateRate: number;
  metrics: Record<string, { mean: number; interval: Interval }>;
  warnings: string[];
  speed: { simulatedSeconds: number; cpuSeconds: number };
  digest: string;
}

export function figuresOf(plan: LabPlan, tally: Tally): Figures {
  const { matches, simulatedSeconds, cpuSeconds } = tally;
  const { mode, players } = plan.config;
  function rateOf(wins: number): Rate {
    // Thirds of a shared win do not quite add up to one.
    const rounded = Math.round(wins * 1e9) / 1e9;
    return { winRate: rounded / matches, interval: wilson(rounded, matches) };
  }
  return {
    game: plan.game,
    mode,
    map: plan.mapName,
    players,
    seed: plan.seed,
    matches,
    sides: tally.sides.map(({ name, wins }) => ({ name, ...rateOf(wins) })),
    bots: [...tally.levels].map(([level, { wins }]) => ({ level, ...rateOf(wins) })),
    stalemateRate: tally.stalemates / matches,
    metrics: Object.fromEntries(
      [...tally.metrics].map(([name, average]) => [name, { mean: average.mean, interval: meanInterval(average) }]),
    ),
    warnings: warningsOf(tally, players),
    speed: { simulatedSeconds, cpuSeconds },
    digest: tally.digest,
  };
}
