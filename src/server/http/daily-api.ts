// The routes for the daily challenges' tables. A score is never sent: the server works it out from the match's inputs.
import type { FastifyInstance } from 'fastify';
import * as z from 'zod';
import { meritOf } from '../../engine/challenge.ts';
import { dayOf, isCurrent } from '../../registry/challenges.ts';
import type { App } from '../app.ts';
import { HttpError, RetryableError, validate, withStorage } from './errors.ts';
import { PROFILE, requireProfile, type WithParams } from './params.ts';
import { rateLimit } from './rate-limits.ts';

/** Half an hour of the busiest daily challenge takes less. */
const MAX_PROOF_BYTES = 4_000_000;

const DAILY = '/daily/:game(^[\\w-]+$)/:date(^[\\d-]+$)';

type WithDay = WithParams & { Params: { game: string; date: string } };

const proofSchema = z.object({
  rulesVersion: z.int(),
  pages: z.array(z.base64().transform((text) => new Uint8Array(Buffer.from(text, 'base64')))).max(20_000),
  restarts: z.array(z.int()).max(1000),
  hash: z.string().max(64),
});

export function addDailyRoutes(api: FastifyInstance, { storage, games, checkDaily }: App): void {
  async function requireDaily({ params: { game, date } }: { params: WithDay['Params'] }): Promise<void> {
    if (!games.has(game) || Number.isNaN(dayOf(date))) throw new HttpError(404, 'There is no such daily challenge.');
  }

  api.get<WithDay>(DAILY, { onRequest: [rateLimit('historyReads'), requireDaily] }, ({ params, identity }) =>
    withStorage(storage.query('dailyTable', params.game, params.date, identity.own)),
  );

  api.post<WithDay>(
    PROFILE + DAILY,
    { bodyLimit: MAX_PROOF_BYTES, onRequest: [requireProfile, rateLimit('dailyScores'), requireDaily] },
    async ({ params: { profile, game, date }, body }) => {
      const at = Date.now();
      if (!isCurrent(date, at)) throw new HttpError(422, `The table for ${date} is closed, by this server's clock.`);
      const checked = await checkDaily({ game, date, proof: validate(proofSchema, body) }).catch(() => {
        throw new RetryableError(503, 'The server could not check this match just now.');
      });
      if (typeof checked === 'string') throw new HttpError(422, checked);
      const { score } = checked;
      await withStorage(
        storage.query('addDailyScore', { game, day: date, profile, score, merit: meritOf(checked, score), at }),
      );
      return { score };
    },
  );
}
