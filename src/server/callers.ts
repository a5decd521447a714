// What each network address has lately asked for. A whole school may be behind one, so the limits are generous, and
// an address that has used a room's code is never kept out of that room by another's wrong guesses.
import type { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';
import { TokenBucket } from '../protocol/token-bucket.ts';

/** So many a second, and in a burst. */
const RATES = {
  rooms: [1 / 3, 60],
  joins: [30, 600],
  wrongCodes: [1 / 3, 30],
  uploads: [1 / 20, 10],
  downloads: [2, 60],
  profileReads: [30, 600],
  profileWrites: [2, 300],
  transfers: [1 / 3, 30],
  historyReads: [10, 300],
  exports: [1 / 10, 40],
  soloResults: [1, 200],
  soloReplays: [1 / 10, 40],
} as const;

/** Beyond these, the longest unused is forgotten. */
const MAX_CALLERS = 20_000;
const MAX_CODES = 300;

export interface Caller {
  tokenBuckets: Record<keyof typeof RATES, TokenBucket>;
  /** The codes that it has had right. */
  codes: Set<string>;
  /** The codes of the rooms that it opened here. */
  rooms: Set<string>;
  /** Of the replays that are on their way to it. */
  bytesUnread: number;
}

/** One home or phone has a whole /64 of IPv6 addresses. */
export function networkOf(address: string): string {
  if (!isIPv6(address) || address.includes('.')) return address.replace(/^::ffff:/i, '');
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16).toString(16))
    .join(':');
}

export function remember(codes: Set<string>, code: string): void {
  codes.delete(code);
  if (codes.add(code).size > MAX_CODES) codes.delete(codes.values().next().value!);
}

/** `trustsProxy` takes the address from the last entry of X-Forwarded-For, which is the one that the proxy wrote. */
export function callerBook(trustsProxy: boolean): (request: IncomingMessage) => Caller {
  const callers = new Map<string, Caller>();
  const newCaller = (): Caller => {
    const tokenBuckets = Object.entries(RATES).map(([name, [rate, burst]]) => [name, new TokenBucket(rate, burst)]);
    return {
      tokenBuckets: Object.fromEntries(tokenBuckets) as Caller['tokenBuckets'],
      codes: new Set(),
      rooms: new Set(),
      bytesUnread: 0,
    };
  };
  return ({ headers, socket }) => {
    const forwarded =
      trustsProxy &&
      String(headers['x-forwarded-for'] ?? '')
        .split(',')
        .at(-1)!
        .trim()
        .slice(0, 64);
    const network = networkOf(forwarded || (socket.remoteAddress ?? ''));
    const caller = callers.get(network) ?? newCaller();
    callers.delete(network);
    if (callers.set(network, caller).size > MAX_CALLERS) callers.delete(callers.keys().next().value!);
    return caller;
  };
}
