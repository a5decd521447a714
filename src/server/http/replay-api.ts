// The routes for downloading and uploading replays.
import type { FastifyInstance } from 'fastify';
import type { App } from '../app.ts';
import { drawToken } from '../secrets.ts';
import { HttpError, RetryableError, withStorage } from './errors.ts';
import { ID, PROFILE, requireProfile, type WithParams } from './params.ts';
import { rateLimit } from './rate-limits.ts';

const MAX_UPLOAD_BYTES = 8_000_000;

/** A replay stays in memory until it has been read, so downloads are limited in size for each network, and in time. */
const MAX_UNREAD_BYTES = 32_000_000;
const DOWNLOAD_MILLISECONDS = 120_000;

type Upload = WithParams & { Body: Buffer | undefined };

export function addReplayRoutes(api: FastifyInstance, { replayStore, storage }: App): void {
  api.removeAllContentTypeParsers();
  api.addContentTypeParser('*', { parseAs: 'buffer' }, (_, bytes, done) => done(null, bytes));

  api.route<WithParams>({
    method: ['GET', 'HEAD'],
    url: `/replays/${ID}`,
    onRequest: rateLimit('downloads'),
    async handler({ params, network }, reply) {
      const replay = await withStorage(replayStore.get(params.id));
      if (!replay) throw new HttpError(404, 'There is no such replay. It may have been cleared out.');
      if (reply.raw.closed) return reply.hijack();
      if (network.bytesUnread && network.bytesUnread + replay.length > MAX_UNREAD_BYTES)
        throw new RetryableError(429, 'Other replays are still on their way to this network. Wait a moment.');
      network.bytesUnread += replay.length;
      const timer = setTimeout(() => reply.raw.destroy(), DOWNLOAD_MILLISECONDS);
      reply.raw.once('close', () => {
        network.bytesUnread -= replay.length;
        clearTimeout(timer);
      });
      return reply.type('application/octet-stream').header('cache-control', 'private, max-age=86400').send(replay);
    },
  });

  api.post<Upload>(
    '/replays',
    { bodyLimit: MAX_UPLOAD_BYTES, onRequest: rateLimit('uploads') },
    async ({ body = new Uint8Array() }) => {
      const id = drawToken();
      await replayStore.checkUpload(body);
      await withStorage(storage.query('addUpload', id, body));
      return { id };
    },
  );

  api.post<Upload>(
    `${PROFILE}/solo/${ID}`,
    { bodyLimit: MAX_UPLOAD_BYTES, onRequest: [requireProfile, rateLimit('soloReplays')] },
    async ({ body = new Uint8Array(), params: { profile, id } }) => {
      await replayStore.checkUpload(body);
      const isAdded = await withStorage(storage.query('addSoloReplay', { profile, id, replay: drawToken() }, body));
      if (!isAdded) throw new HttpError(404, 'There is no such match in your history.');
      return {};
    },
  );
}
