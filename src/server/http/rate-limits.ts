// Rate limits for each client network. A whole school may be behind one address, so they are generous.
import { isIPv6 } from 'node:net';
import type { FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { BurstyRateLimiter, RateLimiterMemory } from 'rate-limiter-flexible';
import { HttpError, RetryableError } from './errors.ts';

interface RateLimit {
  /** The steady rate: so many requests in so many seconds. */
  rate: [requests: number, seconds: number];
  /** How many may come at once. */
  burst: number;
  refusal: string;
  /** The page tries again by itself. */
  isRetried?: boolean;
}

const TOO_MANY_CODES = 'Too many wrong codes have come from this network.';
const TOO_MANY_UPLOADS = 'Too many replays have been sent from this network.';
const TOO_MUCH_HISTORY = 'History has been asked for too often from this network.';

const RATE_LIMITS = {
  rooms: { rate: [1, 3], burst: 60, refusal: 'Too many rooms have been opened from this network.' },
  joins: { rate: [30, 1], burst: 600, refusal: 'Too many people are joining at once.', isRetried: true },
  wrongCodes: { rate: [1, 3], burst: 30, refusal: TOO_MANY_CODES, isRetried: true },
  uploads: { rate: [1, 20], burst: 10, refusal: TOO_MANY_UPLOADS },
  downloads: { rate: [2, 1], burst: 60, refusal: 'Too many replays have been asked for from this network.' },
  profileReads: { rate: [30, 1], burst: 600, refusal: 'Too many pages have been opened from this network.' },
  profileWrites: { rate: [2, 1], burst: 300, refusal: 'Too many profiles have been changed from this network.' },
  transfers: { rate: [1, 3], burst: 30, refusal: TOO_MANY_CODES },
  historyReads: { rate: [10, 1], burst: 300, refusal: TOO_MUCH_HISTORY },
  exports: { rate: [1, 10], burst: 40, refusal: TOO_MUCH_HISTORY },
  soloResults: { rate: [1, 1], burst: 200, refusal: 'Too many results have been sent from this network.' },
  dailyScores: { rate: [1, 10], burst: 60, refusal: 'Too many scores have been sent from this network.' },
  soloReplays: { rate: [1, 10], burst: 40, refusal: TOO_MANY_UPLOADS },
  sync: { rate: [30, 1], burst: 2000, refusal: 'Too many designs and saved matches have been sent from this network.' },
} satisfies Record<string, RateLimit>;

type LimitName = keyof typeof RATE_LIMITS;

/** A burst is renewed this long after it was first drawn on. */
const BURST_SECONDS = 300;

/** Beyond these, the least recently used is forgotten. */
const MAX_NETWORKS = 20_000;
const MAX_KNOWN_CODES = 300;

/** The address that limits are counted against. One home or phone has a whole /64 of IPv6 addresses. */
export function networkOf(address: string): string {
  if (!isIPv6(address) || address.includes('.')) return address.replace(/^::ffff:/i, '').slice(0, 64);
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16).toString(16))
    .join(':');
}

function createLimiter({ rate: [points, duration], burst }: RateLimit) {
  const bursts = new RateLimiterMemory({ points: burst - points, duration: BURST_SECONDS });
  return { bursts, limiter: new BurstyRateLimiter(new RateLimiterMemory({ points, duration }), bursts) };
}

type Limiters = Map<string, ReturnType<typeof createLimiter>>;

/** What the clients at one address have used. */
export class ClientNetwork {
  /** The room codes that it has had right. Somebody else's wrong guesses never keep it out of those rooms. */
  readonly knownCodes = new LRUCache<string, true>({ maxSize: MAX_KNOWN_CODES, sizeCalculation: () => 1 });
  /** The codes of the rooms that it opened on this process. */
  readonly rooms = new Set<string>();
  /** The size of the files that it is still downloading. */
  bytesUnread = 0;

  constructor(
    private readonly address: string,
    private readonly limiters: Limiters,
  ) {}

  /** Counts a request. Rejects with status 429 if it is over that rate limit. */
  async consume(name: LimitName): Promise<void> {
    const { refusal, isRetried }: RateLimit = RATE_LIMITS[name];
    await this.limiters
      .get(name)!
      .limiter.consume(this.address)
      .catch(() => {
        if (isRetried) throw new RetryableError(429, `${refusal} Wait a moment.`);
        throw new HttpError(429, `${refusal} Wait a minute, and try again.`);
      });
  }

  /** Undoes one `consume`. */
  async refund(name: LimitName): Promise<void> {
    await this.limiters.get(name)!.bursts.reward(this.address);
  }
}

/** Returns the function that finds the network of an IP address. */
export function trackNetworks(): (ip: string) => ClientNetwork {
  const limiters = new Map(Object.entries<RateLimit>(RATE_LIMITS).map(([name, limit]) => [name, createLimiter(limit)]));
  const networks = new LRUCache<string, ClientNetwork>({
    max: MAX_NETWORKS,
    memoMethod: (address) => new ClientNetwork(address, limiters),
  });
  return (ip) => networks.memo(networkOf(ip));
}

/** An `onRequest` hook, so that a request over its limit is refused before its body is read. */
export const rateLimit =
  (name: LimitName) =>
  (request: FastifyRequest): Promise<void> =>
    request.network.consume(name);
