// A run's figures as one flat list, for a sweep's curves and for the goals of tuning.
import type { Figures, Rate } from './figures.ts';
import type { Interval } from './statistics.ts';
import { amount, inWords, percent, RETOLD } from './words.ts';

export interface Reading {
  /** What a goal calls it. */
  key: string;
  label: string;
  isRate: boolean;
  value: number;
  interval: Interval;
}

const rate = (key: string, label: string, { winRate, interval }: Rate): Reading => ({
  ...{ key, label, isRate: true },
  ...{ value: winRate, interval },
});

const mean = (key: string, label: string, spread?: { mean: number; interval: Interval }): Reading[] =>
  spread ? [{ key, label, isRate: false, value: spread.mean, interval: spread.interval }] : [];

/** The game's own totals come last. */
export const readingsOf = (figures: Figures): Reading[] => [
  ...figures.sides.map((side) => rate(side.name, `Wins of ${side.name}`, side)),
  ...(figures.bots.length > 1 ? figures.bots.map((bot) => rate(bot.level, `Wins of ${bot.level}`, bot)) : []),
  ...(figures.firstMover ? [rate('firstMover', 'Wins of whoever starts', figures.firstMover)] : []),
  rate('stalemates', 'Stalemates', { winRate: figures.stalemateRate, interval: figures.stalemateInterval }),
  ...mean('length', `Length in ${figures.length?.unit}`, figures.length),
  ...mean('margin', 'Winning margin', figures.margin),
  ...mean('leadChanges', 'Lead changes', figures.leadChanges),
  ...Object.entries(figures.metrics).flatMap(([name, each]) =>
    RETOLD.includes(name) ? [] : mean(name, inWords(name), each),
  ),
];

export const writerFor = ({ isRate }: Pick<Reading, 'isRate'>): ((value: number) => string) =>
  isRate ? percent : amount;
