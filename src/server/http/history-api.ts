// The routes for history. A profile's history is given only to a browser that holds the profile.
import { Readable } from 'node:stream';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod';
import { matchSchema } from '../../history/match.ts';
import { type Cursor, ENTRIES_IN_A_PAGE, type HistoryPage } from '../../history/pages.ts';
import type { App } from '../app.ts';
import type { Storage } from '../storage/storage.ts';
import { HttpError, validate, withStorage } from './errors.ts';
import { ID, PROFILE, requireProfile, type WithParams } from './params.ts';
import { rateLimit } from './rate-limits.ts';

/** The result of the fullest table is about 6 kB. */
const MAX_RESULT_BYTES = 32_000;
const ENTRIES_IN_A_BATCH = 200;

const cursorSchema = z.object({ at: z.coerce.number().int(), id: z.string().regex(/^[\w-]{1,64}$/) });

/** A profile's whole history as JSON. It is read a batch at a time, so that rooms' writes never wait long behind it. */
async function exportHistory(storage: Storage, id: string): Promise<Readable> {
  const pageAfter = (cursor?: Cursor): Promise<HistoryPage> =>
    storage.query('historyOf', id, ENTRIES_IN_A_BATCH, cursor);
  const [[profile], first, daily] = await Promise.all([
    storage.query('profilesWith', [id]),
    pageAfter(),
    storage.query('dailyScoresOf', id),
  ]);
  async function* parts(): AsyncGenerator<string> {
    yield `{"format":1,"profile":${JSON.stringify(profile ?? { id })},"records":${JSON.stringify(first.records)},`;
    yield `"daily":${JSON.stringify(daily)},"entries":[`;
    let separator = '\n';
    for (let page: HistoryPage | undefined = first; page; page = page.next && (await pageAfter(page.next))) {
      for (const entry of page.entries) {
        const whole = 'solo' in entry ? entry : { evening: await storage.query('eveningFor', [id], entry.evening.id) };
        yield separator + JSON.stringify(whole);
        separator = ',\n';
      }
    }
    yield '\n]}\n';
  }
  return Readable.from(parts());
}

export function addHistoryRoutes(api: FastifyInstance, { storage, outbox, games }: App): void {
  api.get<WithParams>(
    `${PROFILE}/history`,
    { onRequest: [requireProfile, rateLimit('historyReads')] },
    async ({ params, query }) => {
      const after = 'at' in query ? validate(cursorSchema, query) : undefined;
      return withStorage(storage.query('historyOf', params.profile, ENTRIES_IN_A_PAGE, after));
    },
  );

  api.delete<WithParams>(
    `${PROFILE}/history`,
    { onRequest: [requireProfile, rateLimit('profileWrites')] },
    async ({ params }) => {
      // A result that is on its way to storage would otherwise come back afterwards.
      await outbox.settled();
      await withStorage(storage.query('deleteHistory', params.profile));
      return {};
    },
  );

  api.get<WithParams>(
    `${PROFILE}/export`,
    { onRequest: [requireProfile, rateLimit('exports')] },
    async ({ params }, reply) => {
      const json = await withStorage(exportHistory(storage, params.profile));
      return reply.type('application/json; charset=utf-8').send(json);
    },
  );

  // A solo match is played in the browser, so its result is taken on trust, and counts only for this profile.
  api.post<WithParams>(
    `${PROFILE}/solo`,
    { bodyLimit: MAX_RESULT_BYTES, onRequest: [requireProfile, rateLimit('soloResults')] },
    async ({ params, body }) => {
      const match = validate(matchSchema, body);
      if (!games.has(match.game)) throw new HttpError(400, `There is no game "${match.game}" here.`);
      await withStorage(storage.query('addSolo', params.profile, match));
      return {};
    },
  );

  api.get<WithParams>(`/evenings/${ID}`, { onRequest: rateLimit('historyReads') }, async ({ params, identity }) => {
    const evening = await withStorage(storage.query('eveningFor', identity.ids, params.id));
    if (!evening) throw new HttpError(404, 'There is no such evening in your history.');
    return evening;
  });
}
