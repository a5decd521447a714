// The jobs of the server's worker threads. Each thread loads the registry that the server was handed.
import { setPriority } from 'node:os';
import { workerData } from 'piscina';
import type { Design } from '../../engine/settings.ts';
import type { DailyProof } from '../../protocol/daily.ts';
import { type Daily, dailyId, loadChallenge } from '../../registry/challenges.ts';
import * as designs from '../../registry/design-check.ts';
import { loadRegistry } from '../../registry/registry.ts';
import * as thinker from '../../registry/thinker.ts';
import type { MatchLog } from '../../replay/log.ts';
import { makeReplay } from '../../replay/make.ts';
import { openReplay } from '../../replay/playback.ts';
import { checkDaily } from '../../table/daily-check.ts';

export interface WorkerData {
  sources: readonly string[];
  /** Its jobs give way to the rooms. */
  isLowPriority?: boolean;
}

const MAX_SETUP_SECONDS = 4;

const { sources, isLowPriority } = workerData as WorkerData;
const registry = await loadRegistry(sources);

// Only on Linux does this lower one thread and not the whole process.
if (isLowPriority && process.platform === 'linux') setPriority(10);

export const think = (question: thinker.Question): Promise<unknown[]> => thinker.think(registry, question);

/** Tries a design out before a room may have it. Resolves to the reason why it may not, if there is one. */
export async function checkDesign(design: Design): Promise<string | undefined> {
  await registry.loadPlayable(design.game);
  const startedAt = performance.now();
  const fault = await designs.checkDesign(registry, design);
  const isTooSlow = performance.now() - startedAt > MAX_SETUP_SECONDS * 1000;
  return fault ?? (isTooSlow ? 'This map takes too long to set up for a room. Make it smaller or simpler.' : undefined);
}

export const make = async (log: MatchLog): Promise<Uint8Array> =>
  makeReplay(await registry.manifestOf(log.game).loadRules(), log);

/** Rejects if the bytes are not the replay of a game that is known here. */
export async function check(bytes: Uint8Array): Promise<void> {
  await openReplay(bytes, 'The file', registry);
}

export interface DailyClaim {
  game: string;
  date: string;
  proof: DailyProof;
}

/** Resolves to the score, or else to why there is none. */
export async function daily({
  game,
  date,
  proof,
}: DailyClaim): Promise<(Pick<Daily, 'best'> & { score: number }) | string> {
  const challenge = (await loadChallenge(registry.manifestOf(game), dailyId(date))) as Daily | undefined;
  if (!challenge) return 'This game has no daily challenge.';
  const score = checkDaily(await registry.loadPlayable(game), challenge, proof);
  return typeof score === 'string' ? score : { score, best: challenge.best };
}
