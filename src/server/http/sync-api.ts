// The routes for the server's copies of a profile's designs, saved matches and solved puzzles.
import { createHash } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod';
import { MAX_SYNCED_BYTES } from '../../protocol/sync.ts';
import type { App } from '../app.ts';
import { sendDownload } from './download.ts';
import { HttpError, validate, withStorage } from './errors.ts';
import { ID, PROFILE, requireProfile, type WithParams } from './params.ts';
import { networkOf, rateLimit } from './rate-limits.ts';

const NO_COPY = 'so the server has no copy of your latest work.';

const stampSchema = z.string().regex(/^[\w.-]{1,200}$/);
const writeSchema = z.object({ stamp: stampSchema, base: stampSchema.optional() });

export function addSyncRoutes(api: FastifyInstance, { storage, quota }: App): void {
  const onRequest = [requireProfile, rateLimit('sync')];

  api.get('/sync', { onRequest: rateLimit('sync') }, async ({ identity }) => ({
    items: await withStorage(storage.query('syncedItemsOf', identity.ids)),
  }));

  api.get<WithParams>(`${PROFILE}/sync/${ID}`, { onRequest }, async ({ params, network }, reply) => {
    const bytes = await withStorage(storage.query('syncedContent', { ...params }));
    if (!bytes) throw new HttpError(404, 'The server has no copy of that.');
    return sendDownload(reply, network, bytes);
  });

  api.post<WithParams & { Body: Buffer | undefined }>(
    `${PROFILE}/sync/${ID}`,
    { bodyLimit: MAX_SYNCED_BYTES.item, onRequest },
    async ({ params, query, ip = '', body: bytes = new Uint8Array() }) => {
      const network = createHash('sha256').update(networkOf(ip)).digest('base64url').slice(0, 16);
      const key = { ...params, network };
      const versions = validate(writeSchema, query);
      const space = await withStorage(storage.query('syncedSpaceAfter', key, bytes.length));
      if (space.growth > 0) {
        if (space.profile > MAX_SYNCED_BYTES.profile)
          throw new HttpError(
            507,
            `Your designs and saved matches fill their space on the server, ${NO_COPY} Delete some for good.`,
          );
        if (space.network > MAX_SYNCED_BYTES.network)
          throw new HttpError(507, `This network has used up its space, ${NO_COPY}`);
        if (!(await quota.acceptsUpload(space.growth))) throw new HttpError(507, `Space is short, ${NO_COPY}`);
      }
      if (!(await withStorage(storage.query('putSyncedItem', { ...key, ...versions, bytes }))))
        throw new HttpError(409, 'Another device has changed it meanwhile.');
      return {};
    },
  );

  api.delete<WithParams>(`${PROFILE}/sync`, { onRequest }, async ({ params }) => {
    await withStorage(storage.query('eraseSyncedItems', params.profile));
    return {};
  });
}
