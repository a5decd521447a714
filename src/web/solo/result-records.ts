// How a finished solo match is stored: a small record in `soloResults`, and its replay in `soloReplays`.
import * as z from 'zod';
import type { Outcome } from '../../engine/game.ts';
import { playerSchema } from '../../history/player.ts';
import type { Transaction } from '../../kit/transaction.ts';
import type { MatchLog } from '../../replay/log.ts';

/** The last two hold the ids of the matches whose result, and whose replay, the server has. */
export const RESULT_STORES = ['soloResults', 'soloReplays', 'sentResults', 'sentReplays'];

export const resultSchema = z.object({
  format: z.literal(1),
  /** Unguessable, and unique across devices. */
  id: z.string(),
  endedAt: z.number(),
  game: z.string(),
  mode: z.string(),
  /** The map's id, or the name of the design. */
  mapName: z.string(),
  isCustom: z.boolean(),
  sharesDevice: z.boolean(),
  seconds: z.number(),
  /** By seat. */
  players: z.array(playerSchema),
  outcome: z.custom<Outcome>((outcome) => Array.isArray(Object(outcome).standings)),
});

export type SoloResult = z.output<typeof resultSchema>;

/** It holds the match's log until the file has been made from that. */
export type StoredReplay = { format: 1; id: string } & ({ log: MatchLog } | { bytes: Uint8Array });

/** A match that has no replay has no log here. */
export const addResult = (transaction: Transaction, result: SoloResult, log: MatchLog | undefined): Promise<unknown> =>
  Promise.all([
    transaction.objectStore('soloResults').put(result),
    log && transaction.objectStore('soloReplays').put({ format: 1, id: result.id, log } satisfies StoredReplay),
  ]);
