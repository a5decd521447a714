// The files that a lab run writes. Their places are tried before it starts, so that no run is wasted.
import { accessSync, constants, existsSync, mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Fault, FileError } from '../engine/files/fault.ts';
import type { Game } from '../engine/game.ts';
import { type LabPlan, lineupOf } from '../lab/plan.ts';
import { replayName } from '../lab/words.ts';
import { unpack, unseal } from '../replay/container.ts';
import { parseHeader } from '../replay/header.ts';
import type { RunFlags } from './lab-flags.ts';
import type { LabJob } from './lab-worker.ts';
import { checkReplaceable, checkWritable, writing } from './saving.ts';

/** By the file itself, since another path or a link may lead to it. */
function checkNotAmong(path: string, inputs: readonly (string | undefined)[]): void {
  const identityOf = (file: string): string => {
    const { dev, ino } = statSync(file, { bigint: true });
    return `${dev}:${ino}`;
  };
  if (existsSync(path) && inputs.some((input) => input && existsSync(input) && identityOf(input) === identityOf(path)))
    throw new FileError(`${path}: this run reads that file, so the report cannot replace it.`);
}

/** Call it after `prepareFolder`, since the report may be meant to go in that folder. */
export function checkReport(flags: RunFlags & { against?: string }, mayBeSame: (stored: string) => boolean): void {
  const { report, map, rules, against } = flags;
  if (report === undefined) return;
  checkWritable(report);
  checkNotAmong(report, [map, rules, against]);
  checkReplaceable(report, flags, (stored) => mayBeSame(stored.toString()));
}

export const replayPath = ({ folder, plans, suffixes }: LabJob, variant: number, index: number): string =>
  join(folder!, replayName(plans[variant]!, index, suffixes[variant]));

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

export function prepareFolder(game: Game, job: LabJob): void {
  const folder = job.folder!;
  writing(folder, () => {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  });
  for (const [variant, plan] of job.plans.entries()) {
    for (let index = 0; index < plan.matches; index++)
      checkReplaceable(replayPath(job, variant, index), job, (file) => isReplayOf(file, game, plan, index));
  }
}
