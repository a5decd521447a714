// The files that a lab run writes. Their places are tried before it starts, so that no run is wasted.
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  mkdirSync,
  openSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { FileError } from '../files/fault.ts';
import type { Batch } from '../lab/batch.ts';
import type { LabPlan } from '../lab/plan.ts';
import { replayName } from '../lab/words.ts';
import { unwritable } from './disk.ts';

function writing(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw unwritable(path, error);
  }
}

/** Leaves a file that is there as it was, and makes none. */
export const checkWritable = (path: string): void =>
  writing(path, () => {
    const isNew = !existsSync(path);
    closeSync(openSync(path, isNew ? 'wx' : 'a'));
    if (isNew) rmSync(path);
  });

/** By the file itself, since another path or a link may lead to it. */
export function checkNotAmong(path: string, inputs: readonly (string | undefined)[]): void {
  const identityOf = (file: string): string => {
    const { dev, ino } = statSync(file, { bigint: true });
    return `${dev}:${ino}`;
  };
  if (existsSync(path) && inputs.some((input) => input && existsSync(input) && identityOf(input) === identityOf(path)))
    throw new FileError(`${path}: this run reads that file, so the report cannot replace it.`);
}

export const prepareFolder = (path: string): void =>
  writing(path, () => {
    mkdirSync(path, { recursive: true });
    accessSync(path, constants.W_OK);
  });

export function saveReplay(
  folder: string,
  plans: readonly LabPlan[],
  { variant = 0 }: Batch,
  index: number,
  bytes: Uint8Array,
): void {
  const path = join(folder, replayName(plans, variant, index));
  writing(path, () => writeFileSync(path, bytes));
}
