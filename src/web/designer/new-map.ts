// A new map from a game's generator. It has passed the checks. The probe is left to the lab, since it takes a minute.
import { ChoiceError } from '../../engine/choice-error.ts';
import type { Design } from '../../engine/settings.ts';
import { WorkerClient } from '../../kit/worker.ts';
import { serverMeta } from '../base.ts';
import type { Generate } from './generator-worker.ts';

export const drawMapSeed = (): number => 1 + Math.floor(Math.random() * 999_999);

/** For a game that has a generator. Rejects with a ChoiceError. */
export async function newMap(game: string, seed: number, wantedMode?: string): Promise<Design> {
  const worker = new WorkerClient<Generate>(
    new Worker(new URL('./generator-worker.ts', import.meta.url), { type: 'module', name: serverMeta('games') }),
  );
  try {
    const { map, mode } = await worker.call((generate) => generate(game, seed, wantedMode));
    return { game, name: map.name, mode, map };
  } catch (error) {
    throw new ChoiceError((error as Error).message);
  } finally {
    worker.terminate();
  }
}
