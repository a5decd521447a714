// What the arcade's own pages ask of the server: a room, a place in one, and replays.
import type { IncomingMessage, ServerResponse } from 'node:http';
import * as z from 'zod';
import { readCode } from '../protocol/codes.ts';
import { helloSchema } from '../protocol/messages.ts';
import type { Archive } from './archive.ts';
import { type Caller, remember } from './callers.ts';
import { Busy, checked, HttpError, readBody, readJson } from './http.ts';
import type { Reception } from './reception.ts';

export const MOST_UPLOAD_BYTES = 8_000_000;

/** A replay stays in memory until it has been read. */
const UNREAD = { mostBytes: 32_000_000, mostMilliseconds: 120_000 };

const versioned = z.object({ build: z.string() });
const greeting = z.object({ hello: helloSchema });

function allow({ allowances }: Caller, what: 'rooms' | 'uploads' | 'downloads', refusal: string): void {
  if (!allowances[what].take(performance.now())) throw new HttpError(429, `${refusal} Wait a minute, and try again.`);
}

async function findPlace(reception: Reception, caller: Caller, typedCode: string, body: unknown): Promise<object> {
  const { joins, wrongCodes } = caller.allowances;
  const code = readCode(typedCode);
  const { hello } = checked(greeting, body);
  // A guess is paid for before it is looked up, so that many at once gain nothing, and a right one is paid back.
  const isGuess = !code || !caller.codes.has(code);
  if (isGuess && !wrongCodes.take(performance.now()))
    throw new Busy('Too many wrong codes have come from this network. Wait a moment.', 429);
  let isWrong = false;
  try {
    if (!joins.take(performance.now())) throw new Busy('Too many people are joining at once. Wait a moment.', 429);
    const place = code && (await reception.reserve(code, hello));
    isWrong = !place;
    if (!place) throw new HttpError(404, `There is no room ${code ?? 'with that code'}. It may have closed.`);
    remember(caller.codes, code);
    return place;
  } finally {
    if (isGuess && !isWrong) wrongCodes.giveBack();
    if (isWrong && code) caller.codes.delete(code);
  }
}

/** `typedCode` is absent for a new room. */
export async function answerRooms(
  request: IncomingMessage,
  typedCode: string | undefined,
  { reception, caller, build }: { reception: Reception; caller: Caller; build: string },
): Promise<object> {
  const body = await readJson(request);
  if (checked(versioned, body).build !== build) throw new HttpError(409, 'Rumpus has been upgraded. Reload the page.');
  if (typedCode !== undefined) return findPlace(reception, caller, typedCode, body);
  allow(caller, 'rooms', 'Too many rooms have been opened from this network.');
  const code = await reception.create(caller.rooms);
  remember(caller.codes, code);
  return { code };
}

const withoutStorage = (error: unknown): never => {
  throw error instanceof HttpError ? error : new Busy('Replays cannot be reached just now. Try again in a while.');
};

export async function sendReplay(
  response: ServerResponse,
  id: string,
  archive: Archive,
  caller: Caller,
): Promise<void> {
  allow(caller, 'downloads', 'Too many replays have been asked for from this network.');
  const replay = await archive.replay(id).catch(withoutStorage);
  if (!replay) throw new HttpError(404, 'There is no such replay. It may have been cleared out.');
  if (response.closed) return;
  if (caller.bytesUnread + replay.length > UNREAD.mostBytes && caller.bytesUnread)
    throw new Busy('Other replays are still on their way to this network. Wait a moment.', 429);
  caller.bytesUnread += replay.length;
  const limit = setTimeout(() => response.destroy(), UNREAD.mostMilliseconds);
  response.once('close', () => {
    caller.bytesUnread -= replay.length;
    clearTimeout(limit);
  });
  response.writeHead(200, { 'content-type': 'application/octet-stream', 'cache-control': 'private, max-age=86400' });
  response.end(replay);
}

export async function takeReplay(
  request: IncomingMessage,
  id: string,
  archive: Archive,
  caller: Caller,
): Promise<object> {
  allow(caller, 'uploads', 'Too many replays have been sent from this network.');
  await archive.upload(id, await readBody(request, MOST_UPLOAD_BYTES)).catch(withoutStorage);
  return { id };
}
