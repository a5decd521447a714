// The first connection to Redis, for a cluster of servers and for the lab's workers.
import { once } from 'node:events';
import { Redis, type RedisOptions } from 'ioredis';
import { ChoiceError } from '../../engine/choice-error.ts';
import { withoutSecret } from '../storage/address.ts';

/** Rejects with a ChoiceError that holds no password. */
export async function connectRedis(url: string, options: RedisOptions): Promise<Redis> {
  const redis = new Redis(url, options);
  try {
    await once(redis, 'ready', { signal: AbortSignal.timeout(10_000) });
  } catch (error) {
    redis.disconnect();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new ChoiceError(`Rumpus cannot use Redis at ${withoutSecret(url)}: ${message || code}.`);
  }
  return redis;
}
