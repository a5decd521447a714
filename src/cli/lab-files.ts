// The files that a lab run writes. Their places are tried before it starts, so that no run is wasted.
import { accessSync, appendFileSync, constants, existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Fault, FileError } from '../engine/files/fault.ts';
import type { Game } from '../engine/game.ts';
import type { CsvWriter } from '../lab/csv.ts';
import { type LabPlan, lineupOf } from '../lab/plan.ts';
import { replayName } from '../lab/words.ts';
import { unpack, unseal } from '../replay/container.ts';
import { parseHeader } from '../replay/header.ts';
import type { RunFlags } from './lab-flags.ts';
import { checkReplaceable, checkWritable, type SaveFlags, writing } from './saving.ts';

/** By the file itself, since another path or a link may lead to it. */
function checkNotAmong(path: string, inputs: readonly (string | undefined)[]): void {
  const identityOf = (file: string): string => {
    const { dev, ino } = statSync(file, { bigint: true });
    return `${dev}:${ino}`;
  };
  if (existsSync(path) && inputs.some((input) => input && existsSync(input) && identityOf(input) === identityOf(path)))
    throw new FileError(`${path}: this run reads that file, so it cannot replace it.`);
}

/** Call it after `prepareFolder`, since the report may be meant to go in that folder. */
export function checkReport(flags: RunFlags & { against?: string }, mayBeSame: (stored: string) => boolean): void {
  const { report, map, rules, against } = flags;
  if (report === undefined) return;
  checkWritable(report);
  checkNotAmong(report, [map, rules, against]);
  checkReplaceable(report, flags, (stored) => mayBeSame(stored.toString()));
}

/** Rows are written as they come, so it cannot be compared first with a file that is there. */
export async function openCsv(
  game: Game,
  flags: RunFlags & { csv?: string; against?: string },
): Promise<CsvWriter | undefined> {
  const { csv, map, rules, against, report } = flags;
  if (csv === undefined) return undefined;
  if (report !== undefined && resolve(report) === resolve(csv))
    throw new FileError(`${csv}: the report is to be that file too.`);
  checkNotAmong(csv, [map, rules, against]);
  checkReplaceable(csv, flags, () => false);
  writing(csv, () => writeFileSync(csv, ''));
  return new (await import('../lab/csv.ts')).CsvWriter(game, (text) => writing(csv, () => appendFileSync(csv, text)));
}

export const replayPath = (folder: string, plan: LabPlan, index: number): string =>
  join(folder, replayName(plan, index));

/** As far as its header tells. The bytes are compared once the match has been played. */
function isReplayOf(file: Uint8Array, game: Game, plan: LabPlan, index: number): boolean {
  const { config, seed, bots } = lineupOf(game, plan, index);
  try {
    const [first] = unseal(file);
    const header = first && parseHeader(unpack(first));
    return isDeepStrictEqual(
      header && [
        header.rulesVersion,
        header.config,
        header.seed,
        header.players.map(({ name, level }) => level ?? name),
      ],
      JSON.parse(JSON.stringify([game.rulesVersion, config, seed, bots])),
    );
  } catch (error) {
    if (error instanceof Fault) return false;
    throw error;
  }
}

export function prepareFolder(folder: string, game: Game, plans: readonly LabPlan[], flags: SaveFlags): void {
  writing(folder, () => {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  });
  for (const plan of plans) {
    for (let index = 0; index < plan.matches; index++)
      checkReplaceable(replayPath(folder, plan, index), flags, (file) => isReplayOf(file, game, plan, index));
  }
}
