// The routes for opening a room, looking one up and joining it.
import type { FastifyInstance } from 'fastify';
import * as z from 'zod';
import { readCode } from '../../protocol/codes.ts';
import { helloSchema } from '../../protocol/messages.ts';
import type { RoomLookup } from '../../protocol/profiles.ts';
import type { App } from '../app.ts';
import { HttpError, validate } from './errors.ts';
import type { ClientNetwork } from './rate-limits.ts';

type ByCode = { Params: { code: string } };

const buildSchema = z.object({ build: z.string() });
const joinSchema = z.object({ hello: helloSchema });

/** Applies the rate limits on joins and on guessing codes. `find` resolves to undefined if there is no such room. */
async function findByCode<Found>(
  network: ClientNetwork,
  typedCode: string,
  find: (code: string) => Promise<Found | undefined>,
): Promise<Found> {
  const code = readCode(typedCode);
  // A guess is counted before it is looked up, so that many at once gain nothing. A right one is refunded.
  const isGuess = !code || !network.knownCodes.has(code);
  if (isGuess) await network.consume('wrongCodes');
  let isWrong = false;
  try {
    await network.consume('joins');
    const found = code && (await find(code));
    isWrong = !found;
    if (!found) throw new HttpError(404, `There is no room ${code ?? 'with that code'}. It may have closed.`);
    network.knownCodes.set(code, true);
    return found;
  } finally {
    if (isGuess && !isWrong) await network.refund('wrongCodes');
    if (isWrong && code) network.knownCodes.delete(code);
  }
}

export function addRoomRoutes(api: FastifyInstance, { roomLocator, storage, health }: App, build: string): void {
  function checkBuild(body: unknown): void {
    if (validate(buildSchema, body).build !== build)
      throw new HttpError(409, 'Rumpus has been upgraded. Reload the page.');
  }

  api.post('/rooms', async ({ body, network }) => {
    checkBuild(body);
    await network.consume('rooms');
    const code = await roomLocator.create(network.rooms);
    network.knownCodes.set(code, true);
    return { code };
  });

  api.get<ByCode>('/rooms/:code', ({ params, network, identity }) =>
    findByCode<RoomLookup>(network, params.code, async (code) => {
      const [isOpen, evening] = await Promise.all([
        roomLocator.has(code),
        health.faults.has('database')
          ? undefined
          : storage.query('eveningIn', identity.ids, code).catch(() => undefined),
      ]);
      return isOpen || evening ? { isOpen, evening } : undefined;
    }),
  );

  api.post<ByCode>('/rooms/:code', async ({ body, params, network, identity }) => {
    checkBuild(body);
    const { hello } = validate(joinSchema, body);
    const heldProfiles = identity.ids;
    const profile = hello.isTelevision ? undefined : heldProfiles.find((id) => id === hello.profile);
    return findByCode(network, params.code, (code) => roomLocator.reserve(code, { ...hello, profile, heldProfiles }));
  });
}
