// The runs that this browser has made. `labRuns` lists them, and `labFigures` has what each played and found.
import * as z from 'zod';
import { withDatabase } from '../../kit/database.ts';
import { transact } from '../../kit/transaction.ts';
import type { LabPlan } from '../../lab/plan.ts';
import type { Found } from '../../lab/report/findings.ts';

const STORES = ['labRuns', 'labFigures'];

const entrySchema = z.object({
  format: z.literal(1),
  id: z.string(),
  game: z.string(),
  rulesVersion: z.int(),
  startedAt: z.number(),
  /** A run that its page left is `stopped`. */
  phase: z.enum(['done', 'cancelled', 'failed', 'stopped']),
  caption: z.string(),
  /** The names of A's and B's rule sets. */
  rules: z.array(z.string()),
});
export type RunEntry = z.output<typeof entrySchema>;

export interface RunFigures {
  plans: readonly LabPlan[];
  study: Found;
  csv?: string[];
}

/** Like the others here, it rejects with a StorageError. */
export const storeRun = (entry: RunEntry, figures: RunFigures): Promise<void> =>
  transact(STORES, async (transaction) => {
    await transaction.objectStore('labRuns').put(entry);
    await transaction.objectStore('labFigures').put({ format: 1, id: entry.id, ...figures });
  });

/** The newest comes first. */
export async function listRuns(game: string): Promise<RunEntry[]> {
  const stored = await withDatabase((database) => database.getAllFromIndex('labRuns', 'game', game));
  return stored.flatMap((each) => entrySchema.safeParse(each).data ?? []).sort((a, b) => b.startedAt - a.startedAt);
}

export async function figuresOfRun(id: string): Promise<RunFigures | undefined> {
  const stored = await withDatabase((database) => database.get('labFigures', id));
  return stored?.format === 1 ? { plans: stored.plans, study: stored.study, csv: stored.csv } : undefined;
}

export const deleteRun = (id: string): Promise<unknown> =>
  transact(STORES, (transaction) => Promise.all(STORES.map((name) => transaction.objectStore(name).delete(id))));
