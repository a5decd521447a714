// Runs the lab's work on threads or through Redis, with a bar of progress. Ctrl+C keeps what has been counted.
import { once } from 'node:events';
import { ChoiceError } from '../engine/choice-error.ts';
import type { Game } from '../engine/game.ts';
import type { LabPool, Watchers } from '../lab/lab.ts';
import type { LabPlan } from '../lab/plan.ts';
import { isOutside } from '../programs/names.ts';
import { checkBots } from '../programs/outside-bot.ts';
import type { Registry } from '../registry/registry.ts';
import { prepareFolder } from './lab-files.ts';
import type { RunFlags } from './lab-flags.ts';
import { type ClosablePool, openThreads } from './lab-pool.ts';
import { say } from './output.ts';
import { startProgress } from './progress.ts';

const INTERRUPTED = 130;

/** Tries the bots and the folder for replays first, so that no run is wasted. It gives a way to open the workers. */
export async function prepareRun(
  { sources }: Registry,
  game: Game,
  plans: readonly LabPlan[],
  { record: folder, force, moveSeconds, startSeconds, workers, redis }: RunFlags,
): Promise<(matches: number) => Promise<ClosablePool>> {
  if (redis !== undefined && folder !== undefined)
    throw new ChoiceError('--record cannot be used with --redis, since the replays would be on the workers.');
  if (redis !== undefined) return async () => (await import('./lab-redis.ts')).openRedisPool(redis, game);
  const bots = plans.flatMap(({ levels }) => levels);
  const limits = { moveSeconds, startSeconds };
  await checkBots(bots, game, limits);
  if (folder !== undefined) prepareFolder(folder, game, plans, { force });
  return async (matches) =>
    openThreads({ sources, folder, force, limits }, Math.min(workers, matches), bots.some(isOutside));
}

/** After Ctrl+C, `found` is what had been counted, if anything had. Every thread and process has gone when it settles. */
export async function runToTheEnd<Found>(
  open: (matches: number) => Promise<ClosablePool>,
  matches: number,
  run: (pool: LabPool, watchers: Watchers<Found>) => Promise<Found>,
): Promise<{ found: Found | undefined; isStopped: boolean }> {
  const pool = await open(matches);
  const progress = startProgress(matches, 'matches', process.stderr);
  const life = new AbortController();
  let soFar: (() => Found) | undefined;
  // Stopping ends the bots' processes, which is no forfeit of theirs, so no later result is passed on.
  const play: LabPool['play'] = (task) => pool.play(task).finally(() => life.signal.aborted && new Promise(() => {}));
  function onProgress(played: number, counted: () => Found): void {
    progress.show(played);
    soFar = counted;
  }
  try {
    const finished = run({ size: pool.size, play }, { onProgress }).then((found) => ({ found, isStopped: false }));
    const stopped = once(process, 'SIGINT', life).then(() => ({ found: soFar?.(), isStopped: true }));
    const ending = await Promise.race([finished, stopped]);
    progress.clear();
    if (ending.isStopped) {
      process.exitCode = INTERRUPTED;
      say(ending.found ? 'Stopped. This is what had been counted.' : 'Stopped before anything was counted.');
    }
    return ending;
  } finally {
    life.abort();
    progress.clear();
    await pool.close();
  }
}
