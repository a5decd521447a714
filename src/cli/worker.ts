// `rumpus worker --redis URL`: plays batches for runs of the lab on other machines.
import { once } from 'node:events';
import type { Command } from 'commander';
import { strategyOf } from '../bots/strategies.ts';
import { isLevel } from '../engine/bot.ts';
import { ChoiceError } from '../engine/choice-error.ts';
import type { Game } from '../engine/game.ts';
import { isOutside } from '../programs/names.ts';
import type { Playable, Registry } from '../registry/registry.ts';
import { addWorkerOptions, type RunFlags } from './lab-flags.ts';
import { openThreads } from './lab-pool.ts';
import { say } from './output.ts';
import { repeated } from './repeated.ts';

type WorkerFlags = Pick<RunFlags, 'workers' | 'moveSeconds' | 'startSeconds'> & { redis: string; bot?: string[] };

async function work({ manifests, loadPlayable, sources }: Registry, flags: WorkerFlags): Promise<void> {
  const { redis, workers, moveSeconds, startSeconds, bot: named = [] } = flags;
  if (!named.every(isOutside))
    throw new ChoiceError('--bot takes a module or a program. A worker has every level and probe already.');
  const playables = await Promise.all(manifests.map(({ id }) => loadPlayable(id)));
  const mayPlay = (game: Game, bot: string): boolean =>
    isLevel(bot) ||
    named.includes(bot) ||
    strategyOf<Playable['bots']>(playables.find((each) => each.game === game)!, bot) !== undefined;
  const pool = openThreads({ sources, limits: { moveSeconds, startSeconds } }, workers, named.length > 0);
  try {
    const { takeBatches } = await import('./lab-redis.ts');
    const stop = await takeBatches(
      redis,
      playables.map(({ game }) => game),
      pool,
      mayPlay,
    );
    say(`Taking batches on ${workers} ${workers > 1 ? 'threads' : 'thread'}. Press Ctrl+C to stop.`);
    await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
    // First, so that a batch that is cut short is played again, and not reported.
    await stop();
  } finally {
    await pool.close();
  }
  process.exit();
}

export function addWorkerCommand(program: Command, registry: Registry): void {
  const command = program
    .command('worker')
    .description('play matches for runs of the lab that are given the same --redis')
    .requiredOption('--redis <url>', 'a redis:// URL')
    .option('--bot <bot>', 'a module or a program that runs may use, written as they write it; may repeat', repeated);
  addWorkerOptions(command).action((flags) => work(registry, flags));
}
