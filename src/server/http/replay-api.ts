// The routes for downloading and uploading replays.
import type { FastifyInstance } from 'fastify';
import type { App } from '../app.ts';
import { drawToken } from '../secrets.ts';
import { sendDownload } from './download.ts';
import { HttpError, withStorage } from './errors.ts';
import { ID, PROFILE, requireProfile, type WithParams } from './params.ts';
import { rateLimit } from './rate-limits.ts';

const MAX_UPLOAD_BYTES = 8_000_000;

type Upload = WithParams & { Body: Buffer | undefined };

export function addReplayRoutes(api: FastifyInstance, { replayStore, storage }: App): void {
  api.route<WithParams>({
    method: ['GET', 'HEAD'],
    url: `/replays/${ID}`,
    onRequest: rateLimit('downloads'),
    async handler({ params, network }, reply) {
      const replay = await withStorage(replayStore.get(params.id));
      if (!replay) throw new HttpError(404, 'There is no such replay. It may have been cleared out.');
      return sendDownload(reply, network, replay, 'private, max-age=86400');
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
