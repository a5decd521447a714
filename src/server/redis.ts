// Colyseus's Redis presence and driver, made safe to lose. Left alone they hold up every join while Redis is away,
// and then end the process. Here nothing is queued and nothing waits: what was missed is put right when it returns.
import { once } from 'node:events';
import { type MatchMakerDriver, matchMaker, type Presence } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';
import { ChoiceError } from '../engine/settings.ts';
import { withoutSecret } from './storage/storage.ts';

const BEATS = 'rumpus:beats';
const PATIENCE_MILLISECONDS = 1500;

export interface Cluster {
  presence: Presence;
  driver: MatchMakerDriver;
  /** Counts a beat for this process, and resolves to every process's count. */
  beacon(id: string): Promise<Record<string, string>>;
  /** Forgets the beats of a process. */
  forget(id: string): void;
}

/** Calls to these methods are sent, and then neither waited for nor allowed to fail. */
function unawaited<Target extends object>(target: Target, methods: (keyof Target)[]): Target {
  for (const name of methods) {
    const method = (target[name] as (...details: unknown[]) => Promise<unknown>).bind(target);
    target[name] = (async (...details: unknown[]) => void method(...details).catch(() => {})) as never;
  }
  return target;
}

class Switchboard extends RedisPresence {
  override subscribe(topic: string, callback: (...details: unknown[]) => void): Promise<this> {
    // The listener is kept either way, and is subscribed again when Redis returns.
    return super.subscribe(topic, callback).catch(() => this);
  }

  override shutdown(): void {
    for (const connection of [this.pub, this.sub]) connection.disconnect();
  }
}

export async function joinCluster(url: string): Promise<Cluster> {
  const options = { enableOfflineQueue: false, commandTimeout: PATIENCE_MILLISECONDS, retryStrategy: () => 500 };
  const redis = new Redis(url, { ...options, maxRetriesPerRequest: 0, keepAlive: 5000 });
  try {
    await once(redis, 'ready', { signal: AbortSignal.timeout(10_000) });
  } catch (error) {
    redis.disconnect();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new ChoiceError(`Rumpus cannot use Redis at ${withoutSecret(url)}: ${message || code}.`);
  }
  const driver = unawaited(new RedisDriver(redis), ['update', 'persist', 'remove', 'cleanup', 'shutdown']);
  return {
    presence: unawaited(new Switchboard(redis), ['unsubscribe', 'publish', 'hset', 'hdel']),
    driver,
    async beacon(id) {
      // Redis may have come back empty.
      const [, beats] = await Promise.all([
        redis.hincrby(BEATS, id, 1),
        redis.hgetall(BEATS),
        matchMaker.restoreMissingRoomCaches(),
      ]);
      return beats;
    },
    forget: (id) => void redis.hdel(BEATS, id).catch(() => {}),
  };
}
