// The figures of a lab run, for people.
import { printable } from '../engine/files/fault.ts';
import type { Game } from '../engine/game.ts';
import type { Ablation } from '../lab/ablation.ts';
import { ablationMethod, ablationSentence, curvesOf, readingText, sweptLabels, worthWriter } from '../lab/answers.ts';
import type { Figures, Rate } from '../lab/figures.ts';
import type { Study } from '../lab/lab.ts';
import { type Sweep, sweepSentence } from '../lab/sweep.ts';
import { counted, differenceCells, inWords, labelOf, percent, RETOLD, spanOf, verdictSentence } from '../lab/words.ts';
import { columns } from './output.ts';

const rateRow = (name: string, { winRate, interval }: Rate): string[] => [
  name,
  percent(winRate),
  interval.map(percent).join(' to '),
];

function spreadRows({ length, margin, leadChanges }: Figures): string[][] {
  const spreads = { [`Length in ${length?.unit}`]: length, 'Winning margin': margin, 'Lead changes': leadChanges };
  return Object.entries(spreads).flatMap(([name, spread]) =>
    spread ? [[name, spread.mean.toFixed(2), spanOf(spread.interval, (end) => end.toFixed(2))]] : [],
  );
}

function figuresTable(figures: Figures): string {
  const { game, mode, map, players, matches, seed, speed, warnings } = figures;
  const rows = [
    ['Side', 'Wins', '95% interval'],
    ...figures.sides.map((side) => rateRow(side.name, side)),
    ...(figures.firstMover ? [rateRow('Whoever starts', figures.firstMover)] : []),
    [],
    ['Bots', 'Wins', '95% interval'],
    ...figures.bots.map((bots) => rateRow(bots.level, bots)),
    ...figures.ladder.rungs.map((rung) => rateRow(`${rung.higher} against ${rung.lower}`, rung)),
    [],
    ['In a match', 'Mean', '95% interval'],
    ...spreadRows(figures),
    ...Object.entries(figures.metrics)
      .filter(([name]) => !RETOLD.includes(name))
      .map(([name, { mean, interval }]) => [name, mean.toFixed(2), interval.map((end) => end.toFixed(2)).join(' to ')]),
  ];
  const times =
    speed.cpuSeconds > 0 && speed.simulatedSeconds > 0
      ? `, ${Math.round(speed.simulatedSeconds / speed.cpuSeconds)} times real time`
      : '';
  return [
    `${game}, ${mode} on ${printable(map)}: ${players} ${players === 1 ? 'player' : 'players'}, ${matches} ${matches === 1 ? 'match' : 'matches'}, seed ${seed}`,
    columns(rows, [1]),
    columns([
      ['Stalemates', percent(figures.stalemateRate)],
      ['Speed', `${speed.cpuSeconds.toFixed(1)} s of CPU${times}`],
      ['Digest', figures.digest],
    ]),
    figures.oddMatches.length &&
      columns([
        ['Odd match', 'Seed', 'Why'],
        ...figures.oddMatches.map((odd) => [String(odd.match), String(odd.seed), odd.why]),
      ]),
    warnings.map((warning) => `Warning: ${printable(warning)}`).join('\n') || 'No warnings.',
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function labTable(game: Game, study: Study): string {
  const { against, comparison } = study;
  if (!against || !comparison) return figuresTable(study);
  const changes = comparison.changes.map(({ setting, a, b }) => [labelOf(game, setting), String(a), String(b)]);
  return [
    `A: ${figuresTable(study)}`,
    `B: ${figuresTable(against)}`,
    changes.length ? columns([['Setting', 'A', 'B'], ...changes]) : 'A and B have the same rules.',
    columns(
      [['Figure', 'A', 'B', 'B less A', '95% interval', 'Verdict'], ...comparison.differences.map(differenceCells)],
      [1, 2, 3],
    ),
    verdictSentence(comparison),
  ].join('\n\n');
}

/** A table for each figure, with a row for each point. */
export function sweepTable(game: Game, found: Sweep): string {
  const points = found.sweep.map(({ set }) => Object.values(set).map(String));
  const tables = curvesOf(found).map(({ label, readings }) =>
    columns([
      [...sweptLabels(game, found), `${label} (95% interval)`],
      ...readings.map((each, at) => [...points[at]!, each ? readingText(each) : '–']),
    ]),
  );
  const warnings = found.sweep.flatMap(({ warnings }, at) =>
    warnings.map((text) => `Warning at ${points[at]!.join(', ')}: ${printable(text)}`),
  );
  return [
    `${game.id}: ${counted(found.sweep.at(-1)!.matches, 'match', 'matches')} at each point`,
    ...tables,
    warnings.join('\n'),
    sweepSentence(found),
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function ablationTable(game: Game, found: Ablation): string {
  const write = worthWriter(found);
  const rows = found.ablation.map(({ name, worth, interval, verdict }) => [
    name,
    write(worth),
    spanOf(interval, write),
    verdict,
  ]);
  return [
    columns([[inWords(found.group), 'Worth', '95% interval', 'Verdict'], ...rows], [1]),
    ablationMethod(game, found),
    ...found.warnings.map((text) => `Warning: ${printable(text)}`),
    ablationSentence(found),
  ].join('\n\n');
}
