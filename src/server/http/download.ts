// Sends a stored file. It stays in memory until it has been read, so downloads are limited in size and in time.
import type { FastifyReply } from 'fastify';
import { RetryableError } from './errors.ts';
import type { ClientNetwork } from './rate-limits.ts';

/** For each network. */
const MAX_UNREAD_BYTES = 32_000_000;
const DOWNLOAD_MILLISECONDS = 120_000;

export function sendDownload(
  reply: FastifyReply,
  network: ClientNetwork,
  bytes: Uint8Array,
  caching = 'no-store',
): FastifyReply {
  if (reply.raw.closed) return reply.hijack();
  if (network.bytesUnread && network.bytesUnread + bytes.length > MAX_UNREAD_BYTES)
    throw new RetryableError(429, 'Other replays are still on their way to this network. Wait a moment.');
  network.bytesUnread += bytes.length;
  const timer = setTimeout(() => reply.raw.destroy(), DOWNLOAD_MILLISECONDS);
  reply.raw.once('close', () => {
    network.bytesUnread -= bytes.length;
    clearTimeout(timer);
  });
  return reply.type('application/octet-stream').header('cache-control', caching).send(bytes);
}
