// What the arcade's own pages ask of the server: a room, a place in one, and replays.
import * as z from 'zod';
import { readCode } from '../protocol/codes.ts';
import { helloSchema } from '../protocol/messages.ts';
import type { RoomLookup } from '../protocol/profiles.ts';
import { allow, type Call, withStorage } from './call.ts';
import { type Caller, remember } from './callers.ts';
import { Busy, checked, HttpError, readBody, readJson } from './http.ts';
import { drawToken } from './secrets.ts';

export const MAX_UPLOAD_BYTES = 8_000_000;

/** A replay stays in memory until it has been read. */
const UNREAD = { maxBytes: 32_000_000, maxMilliseconds: 120_000 };

const versioned = z.object({ build: z.string() });
const greeting = z.object({ hello: helloSchema });

/** `find` resolves to undefined for a wrong code, which is then refused. */
async function withCode<Found>(
  caller: Caller,
  typedCode: string,
  find: (code: string) => Promise<Found | undefined>,
): Promise<Found> {
  const { joins, wrongCodes } = caller.tokenBuckets;
  const code = readCode(typedCode);
  // A guess is paid for before it is looked up, so that many at once gain nothing, and a right one is paid back.
  const isGuess = !code || !caller.codes.has(code);
  if (isGuess && !wrongCodes.take(performance.now()))
    throw new Busy('Too many wrong codes have come from this network. Wait a moment.', 429);
  let isWrong = false;
  try {
    if (!joins.take(performance.now())) throw new Busy('Too many people are joining at once. Wait a moment.', 429);
    const found = code && (await find(code));
    isWrong = !found;
    if (!found) throw new HttpError(404, `There is no room ${code ?? 'with that code'}. It may have closed.`);
    remember(caller.codes, code);
    return found;
  } finally {
    if (isGuess && !isWrong) wrongCodes.giveBack();
    if (isWrong && code) caller.codes.delete(code);
  }
}

async function bodyOfThisBuild({ request, build }: Call): Promise<unknown> {
  const body = await readJson(request);
  if (checked(versioned, body).build !== build) throw new HttpError(409, 'Rumpus has been upgraded. Reload the page.');
  return body;
}

export async function createRoom(call: Call): Promise<object> {
  const { caller, house } = call;
  await bodyOfThisBuild(call);
  allow(caller, 'rooms', 'Too many rooms have been opened from this network.');
  const code = await house.reception.create(caller.rooms);
  remember(caller.codes, code);
  return { code };
}

export function lookUpRoom({ caller, house, identity }: Call, typedCode: string): Promise<RoomLookup> {
  const { reception, storage, health } = house;
  return withCode(caller, typedCode, async (code) => {
    const [isOpen, evening] = await Promise.all([
      reception.has(code),
      health.faults.has('database') ? undefined : storage.ask('eveningIn', identity.ids, code).catch(() => undefined),
    ]);
    return isOpen || evening ? { isOpen, evening } : undefined;
  });
}

export async function joinRoom(call: Call, typedCode: string): Promise<object> {
  const { hello } = checked(greeting, await bodyOfThisBuild(call));
  const heldProfiles = call.identity.ids;
  const profile = hello.isTelevision ? undefined : heldProfiles.find((id) => id === hello.profile);
  return withCode(call.caller, typedCode, (code) =>
    call.house.reception.reserve(code, { ...hello, profile, heldProfiles }),
  );
}

export async function sendReplay({ response, house, caller }: Call, id: string): Promise<undefined> {
  allow(caller, 'downloads', 'Too many replays have been asked for from this network.');
  const replay = await withStorage(house.archive.replay(id));
  if (!replay) throw new HttpError(404, 'There is no such replay. It may have been cleared out.');
  if (response.closed) return;
  if (caller.bytesUnread + replay.length > UNREAD.maxBytes && caller.bytesUnread)
    throw new Busy('Other replays are still on their way to this network. Wait a moment.', 429);
  caller.bytesUnread += replay.length;
  const limit = setTimeout(() => response.destroy(), UNREAD.maxMilliseconds);
  response.once('close', () => {
    caller.bytesUnread -= replay.length;
    clearTimeout(limit);
  });
  response.writeHead(200, { 'content-type': 'application/octet-stream', 'cache-control': 'private, max-age=86400' });
  response.end(replay);
}

export async function takeReplay({ request, house, caller }: Call): Promise<object> {
  allow(caller, 'uploads', 'Too many replays have been sent from this network.');
  const [id, bytes] = [drawToken(), await readBody(request, MAX_UPLOAD_BYTES)];
  await withStorage(house.archive.upload(bytes, () => house.storage.ask('addUpload', id, bytes)));
  return { id };
}
