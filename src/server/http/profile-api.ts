// The routes for a browser's profiles: listing, making and changing them, and transferring one to another device.
import { createHash } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod';
import { drawTransferCode, readTransferCode } from '../../protocol/codes.ts';
import { lookSchema } from '../../protocol/messages.ts';
import { type HeldProfiles, type Profile, TRANSFER } from '../../protocol/profiles.ts';
import { tidyName } from '../../room/names.ts';
import type { App } from '../app.ts';
import { drawFraction, drawToken } from '../secrets.ts';
import { HttpError, validate, withStorage } from './errors.ts';
import type { Identity } from './identity.ts';
import { PROFILE, requireProfile, type WithParams } from './params.ts';
import { rateLimit } from './rate-limits.ts';

const detailsSchema = z.object({ name: z.string().max(500), look: lookSchema, isOwn: z.boolean().optional() });
const transferSchema = z.object({ code: z.string() });

/** Only the hash of a transfer code is stored. */
const hashOf = (code: string): string => createHash('sha256').update(code).digest('base64url');

/** Without an id, it adds a new profile to the browser. */
function readProfile(body: unknown, identity: Identity, id?: string): Profile {
  const { name, look, isOwn } = validate(detailsSchema, body);
  const profile = { id: id ?? identity.add(drawToken()), name: name && tidyName(name), look };
  if (isOwn) identity.makeOwn(profile.id);
  return profile;
}

export function addProfileRoutes(api: FastifyInstance, { storage, health }: App): void {
  /** People must still get into rooms while storage is down. Their pages then use the names that they remember. */
  const ifHealthy = async <Result>(query: () => Promise<Result>): Promise<Result | undefined> =>
    health.faults.size ? undefined : query().catch(() => undefined);

  async function profilesOf({ ids, own }: Identity): Promise<HeldProfiles> {
    const known = await ifHealthy(() => storage.query('profilesWith', ids));
    return { own, profiles: ids.map((id) => known?.find((each) => each.id === id) ?? { id }) };
  }

  const reading = { onRequest: rateLimit('profileReads') };
  const changing = { onRequest: [requireProfile, rateLimit('profileWrites')] };

  api.get('/profiles', reading, ({ identity }) => {
    identity.renew();
    return profilesOf(identity);
  });

  api.post('/profiles', { onRequest: rateLimit('profileWrites') }, async ({ body, identity }) => {
    identity.requireFreeSlot();
    const profile = readProfile(body, identity);
    await ifHealthy(() => storage.query('setProfile', profile));
    return profile;
  });

  api.post<WithParams>(PROFILE, changing, async ({ body, identity, params }) => {
    const profile = readProfile(body, identity, params.profile);
    await withStorage(storage.query('setProfile', profile));
    return profile;
  });

  // The profile lives on in any other browser that holds it.
  api.delete<WithParams>(PROFILE, reading, ({ identity, params }) => {
    identity.forget(params.profile);
    identity.renew();
    return profilesOf(identity);
  });

  api.post<WithParams>(`${PROFILE}/transfer`, changing, async ({ identity, params }) => {
    const code = drawTransferCode(drawFraction);
    const expiresAt = Date.now() + TRANSFER.seconds * 1000;
    await withStorage(storage.query('addTransfer', hashOf(code), identity.secretOf(params.profile), expiresAt));
    return { code };
  });

  // The profile becomes this browser's own. Those that it held before stay in its list.
  api.post('/transfers', async ({ body, identity, network }) => {
    const code = readTransferCode(validate(transferSchema, body).code);
    if (!code) throw new HttpError(400, `A profile's code is ${TRANSFER.letters} letters.`);
    identity.requireFreeSlot();
    await network.consume('transfers');
    const secret = await withStorage(storage.query('takeTransfer', hashOf(code), Date.now()));
    if (!secret)
      throw new HttpError(404, 'That code is wrong, used or out of date. Make a new one on the other device.');
    await network.refund('transfers');
    identity.makeOwn(identity.add(secret));
    return profilesOf(identity);
  });
}
