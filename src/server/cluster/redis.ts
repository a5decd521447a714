// Colyseus's Redis presence and driver, made to survive an outage. By default they block every join while Redis is down,
// and then crash the process. Here no command is queued and no write is awaited. Rooms are listed again when it returns.
import { type MatchMakerDriver, matchMaker } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { connectRedis } from './redis-connection.ts';

const HEARTBEATS_KEY = 'rumpus:beats';
const COMMAND_TIMEOUT_MILLISECONDS = 1500;

export interface Cluster {
  presence: Presence;
  driver: MatchMakerDriver;
  /** Counts a heartbeat for this process, and resolves to every process's count. */
  heartbeat(id: string): Promise<Record<string, string>>;
  /** Removes the count of a process. */
  forget(id: string): void;
}

/** Makes these methods resolve at once, and ignore any failure. */
function fireAndForget<Target extends object>(target: Target, methods: (keyof Target)[]): Target {
  for (const name of methods) {
    const method = (target[name] as (...args: unknown[]) => Promise<unknown>).bind(target);
    target[name] = (async (...args: unknown[]) => void method(...args).catch(() => {})) as never;
  }
  return target;
}

class Presence extends RedisPresence {
  override subscribe(topic: string, callback: (...args: unknown[]) => void): Promise<this> {
    // The listener is kept either way, and is subscribed again when Redis returns.
    return super.subscribe(topic, callback).catch(() => this);
  }

  override shutdown(): void {
    for (const connection of [this.pub, this.sub]) connection.disconnect();
  }
}

export async function joinCluster(url: string): Promise<Cluster> {
  const options = { enableOfflineQueue: false, commandTimeout: COMMAND_TIMEOUT_MILLISECONDS, retryStrategy: () => 500 };
  const redis = await connectRedis(url, { ...options, maxRetriesPerRequest: 0, keepAlive: 5000 });
  const driver = fireAndForget(new RedisDriver(redis), ['update', 'persist', 'remove', 'cleanup', 'shutdown']);
  return {
    presence: fireAndForget(new Presence(redis), ['unsubscribe', 'publish', 'hset', 'hdel']),
    driver,
    async heartbeat(id) {
      // Redis may have come back empty.
      const [, counts] = await Promise.all([
        redis.hincrby(HEARTBEATS_KEY, id, 1),
        redis.hgetall(HEARTBEATS_KEY),
        matchMaker.restoreMissingRoomCaches(),
      ]);
      return counts;
    },
    forget: (id) => void redis.hdel(HEARTBEATS_KEY, id).catch(() => {}),
  };
}
