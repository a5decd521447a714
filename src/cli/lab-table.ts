// The figures of a lab run, for people.
import type { Figures, Rate } from '../lab/figures.ts';
import { percent } from '../lab/warnings.ts';
import { columns } from './output.ts';

const rateRow = (name: string, { winRate, interval }: Rate): string[] => [
  name,
  percent(winRate),
  interval.map(percent).join(' to '),
];

export function labTable(figures: Figures): string {
  const { game, mode, map, players, matches, seed, speed, warnings } = figures;
  const rows = [
    ['Side', 'Wins', '95% interval'],
    ...figures.sides.map((side) => rateRow(side.name, side)),
    [],
    ['Bots', 'Wins', '95% interval'],
    ...figures.bots.map((bots) => rateRow(bots.level, bots)),
    [],
    ['In a match', 'Mean', '95% interval'],
    ...Object.entries(figures.metrics).map(([name, { mean, interval }]) => [
      name,
      mean.toFixed(2),
      interval.map((end) => end.toFixed(2)).join(' to '),
    ]),
  ];
  const times =
    speed.cpuSeconds > 0 && speed.simulatedSeconds > 0
      ? `, ${Math.round(speed.simulatedSeconds / speed.cpuSeconds)} times real time`
      : '';
  return [
    `${game}, ${mode} on ${map}: ${players} ${players === 1 ? 'player' : 'players'}, ${matches} ${matches === 1 ? 'match' : 'matches'}, seed ${seed}`,
    columns(rows, [1]),
    columns([
      ['Stalemates', percent(figures.stalemateRate)],
      ['Speed', `${speed.cpuSeconds.toFixed(1)} s of CPU${times}`],
      ['Digest', figures.digest],
    ]),
    warnings.map((warning) => `Warning: ${warning}`).join('\n') || 'No warnings.',
  ].join('\n\n');
}
