// Finished solo matches, and their replays.
import { withDatabase } from '../../kit/database.ts';
import { transact } from '../../kit/transaction.ts';
import type { MatchLog } from '../../replay/log.ts';
import { RESULT_STORES, resultSchema, type SoloResult, type StoredReplay } from './result-records.ts';
import { replayOf } from './workers.ts';

export type { SoloResult };

/** The latest comes first. Like all that follow, it rejects with a StorageError when storage is blocked. */
export async function listSoloResults(): Promise<SoloResult[]> {
  const stored = await withDatabase((database) => database.getAll('soloResults'));
  return stored.flatMap((each) => resultSchema.safeParse(each).data ?? []).sort((a, b) => b.endedAt - a.endedAt);
}

export const soloResult = async (id: string): Promise<SoloResult | undefined> =>
  resultSchema.safeParse(await withDatabase((database) => database.get('soloResults', id))).data;

/** By id: the replays that are being made. */
const making = new Map<string, Promise<Uint8Array | undefined>>();

/** Makes a match's replay, and stores it in place of the log if there is room and the match has not been deleted. */
export function finishReplay(id: string, log: MatchLog): Promise<Uint8Array | undefined> {
  if (!making.has(id))
    making.set(
      id,
      makeAndStore(id, log).finally(() => making.delete(id)),
    );
  return making.get(id)!;
}

async function makeAndStore(id: string, log: MatchLog): Promise<Uint8Array | undefined> {
  const bytes = await replayOf(log);
  if (!bytes) return undefined;
  await transact(['soloReplays'], async (transaction) => {
    const store = transaction.objectStore('soloReplays');
    if (await store.getKey(id)) await store.put({ format: 1, id, bytes } satisfies StoredReplay);
  }).catch(() => {});
  return bytes;
}

/** Undefined if there is none, as when the game's rules changed before it was made. */
export async function soloReplay(id: string): Promise<Uint8Array | undefined> {
  const stored: StoredReplay | undefined = await withDatabase((database) => database.get('soloReplays', id));
  if (stored?.format !== 1) return undefined;
  return 'bytes' in stored ? stored.bytes : finishReplay(id, stored.log);
}

/** With their replays. */
export async function deleteSoloResults(ids: readonly string[]): Promise<void> {
  await transact(RESULT_STORES, async (transaction) => {
    const stores = RESULT_STORES.map((name) => transaction.objectStore(name));
    await Promise.all(stores.flatMap((store) => ids.map((id) => store.delete(id))));
  });
}
