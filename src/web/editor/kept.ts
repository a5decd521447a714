// The work in progress, as the browser keeps it: one for each game.
import * as z from 'zod';
import type { Plan } from '../../kit/legend.ts';
import type { Design } from '../../sim/settings.ts';
import type { MapFormat } from './format.ts';

export interface Work extends Pick<Design, 'mode' | 'tuning'> {
  plan: Plan;
}

export interface Kept {
  work: Work;
  /** What was in hand before the last map was opened, so that Undo finds it even after a reload. */
  replaced?: Work;
}

const workSchema = z.object({
  sheet: z.unknown(),
  mode: z.string().optional(),
  tuning: z.record(z.string(), z.union([z.number(), z.string(), z.boolean()])).optional(),
});
const keptSchema = z.object({ format: z.literal(1), work: workSchema, replaced: workSchema.optional() });

export function readKept(format: MapFormat, stored: unknown): Kept | undefined {
  const { data } = keptSchema.safeParse(stored);
  const [work, replaced] = [data?.work, data?.replaced].map((each) => {
    const plan = format.planOfSheet(each?.sheet);
    return plan && { plan, mode: each?.mode, tuning: each?.tuning };
  });
  return work && { work, replaced };
}

export const storedWork = (format: MapFormat, { plan, mode, tuning }: Work): object => ({
  sheet: format.sheetOf(plan),
  mode,
  tuning,
});

export const stored = (format: MapFormat, { work, replaced }: Kept): object => ({
  format: 1,
  work: storedWork(format, work),
  replaced: replaced && storedWork(format, replaced),
});
