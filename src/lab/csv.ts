// A run's matches as CSV, with one row each.
import papa from 'papaparse';
import type { Game } from '../engine/game.ts';
import { type MatchResult, marginOf } from './batch.ts';
import { botOf, type LabPlan, seedOf } from './plan.ts';

/** A spreadsheet would take such text for a formula, a number or a date, so it gets an apostrophe before it. */
const NOT_TEXT = /^(\s*[=+\-@]|[\t\r]|[\d\s.,:/%e-]*\d[\d\s.,:/%e-]*$)/i;

type Row = Record<string, string | number | boolean | undefined>;

function rowOf(game: Game, plan: LabPlan, index: number, result: MatchResult): Row {
  const sides = game.sides(plan.config).map(({ name }) => name);
  const bySide = (prefix: string, read: (side: number) => Row[string]): Row =>
    Object.fromEntries(sides.map((name, side) => [`${prefix} ${name}`, read(side)]));
  return {
    ...{ match: index + 1, seed: seedOf(plan, index), map: plan.mapName },
    ...(plan.set ?? (plan.suffix && { variant: plan.suffix.replace(/^[ab]$/, (letter) => letter.toUpperCase()) })),
    winner: result.winners.map((side) => sides[side]).join(' and '),
    ...{
      stalemate: result.isStalemate,
      length: result.length,
      margin: marginOf(result),
      leadChanges: result.leadChanges,
    },
    firstMover: result.firstMover === undefined ? undefined : sides[result.firstMover],
    forfeit: result.forfeit && `${result.forfeit.bot} ${result.forfeit.reason}`,
    ...bySide('bot', (side) => botOf(plan, side, index)),
    ...bySide('score', (side) => result.scores?.[side]),
    ...Object.fromEntries(Object.entries(result.metrics).map(([name, value]) => [`metrics.${name}`, value])),
  };
}

export class CsvWriter {
  private columns: string[] | undefined;
  /** A forfeited match has no metrics, so rows wait until one has shown what the columns are. */
  private waiting: Row[] = [];

  constructor(
    private readonly game: Game,
    private readonly write: (text: string) => void,
  ) {}

  add(plan: LabPlan, index: number, result: MatchResult): void {
    this.waiting.push(rowOf(this.game, plan, index, result));
    if (this.columns || !result.forfeit) this.flush();
  }

  flush(): void {
    const rows = this.waiting.splice(0);
    if (!rows.length) return;
    const isFirst = !this.columns;
    this.columns ??= Object.keys(rows.at(-1)!);
    const cells = rows.map((row) => this.columns!.map((column) => row[column]));
    const text = papa.unparse(isFirst ? [this.columns, ...cells] : cells, { escapeFormulae: NOT_TEXT });
    // Excel reads UTF-8 only after a byte-order mark, which some scripts stumble on.
    this.write(`${isFirst && /\P{ASCII}/u.test(text) ? '\ufeff' : ''}${text}\r\n`);
  }
}
