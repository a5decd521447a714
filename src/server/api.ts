// The two requests that come before a socket: make a room, and get a place in one.
import type { IncomingMessage } from 'node:http';
import * as z from 'zod';
import { readCode } from '../protocol/codes.ts';
import { helloSchema } from '../protocol/messages.ts';
import type { Rooms } from './rooms.ts';

export const MOST_BODY_BYTES = 4096;
export const MOST_ROOMS = 200;

/** Its message goes to the client. */
export class HttpError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

async function readJson(request: IncomingMessage): Promise<unknown> {
  const tooLarge = new HttpError(413, `A request may hold at most ${MOST_BODY_BYTES} bytes.`);
  if (Number(request.headers['content-length']) > MOST_BODY_BYTES) throw tooLarge;
  let body = Buffer.alloc(0);
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    body = Buffer.concat([body, chunk]);
    if (body.length > MOST_BODY_BYTES) throw tooLarge;
  }
  try {
    return JSON.parse(body.toString());
  } catch {
    throw new HttpError(400, 'The request is not JSON.');
  }
}

function checked<Data>(schema: z.ZodType<Data>, body: unknown): Data {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0]!;
  throw new HttpError(400, `${path.join('.') || 'The request'}: ${message}`);
}

const versioned = z.object({ build: z.string() });
const greeting = z.object({ hello: helloSchema });

/** `typedCode` is absent for a new room. */
export async function answerRooms(
  request: IncomingMessage,
  typedCode: string | undefined,
  rooms: Rooms,
  build: string,
): Promise<object> {
  const body = await readJson(request);
  if (checked(versioned, body).build !== build) throw new HttpError(409, 'Rumpus has been upgraded. Reload the page.');
  if (typedCode === undefined) {
    if (rooms.count() >= MOST_ROOMS) throw new HttpError(503, 'This arcade is full just now. Try again in a while.');
    return { code: await rooms.create() };
  }
  const code = readCode(typedCode);
  const place = code && (await rooms.reserve(code, checked(greeting, body).hello));
  if (!place) throw new HttpError(404, `There is no room ${code ?? 'with that code'}. It may have closed.`);
  return place;
}
