// Reads the one fight that release 0.1 kept in local storage, for My designs.
import * as z from 'zod';

const schema = z.object({ format: z.literal(1), seed: z.string(), draft: z.looseObject({ fileName: z.string() }) });

export function readOldWork(stored: unknown): { name: string; content: object } | undefined {
  const { data } = schema.safeParse(stored);
  if (!data) return undefined;
  const { fileName, ...draft } = data.draft;
  return { name: fileName.replace(/\.\w*$/, ''), content: { draft, seed: data.seed } };
}
