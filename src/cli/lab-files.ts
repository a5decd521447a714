// The files that a lab run writes. Their places are tried before it starts, so that no run is wasted.
import { accessSync, closeSync, constants, existsSync, mkdirSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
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
