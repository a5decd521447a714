// Reading requests and answering them.
import type { IncomingMessage, ServerResponse } from 'node:http';
import type * as z from 'zod';

export const MAX_BODY_BYTES = 4096;

/** Its message goes to the client. */
export class HttpError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** The same request is worth making again in a moment. */
export class Busy extends HttpError {
  constructor(message: string, status = 503) {
    super(status, message);
  }
}

/** A proxy has passed it on, so its socket's address is not the sender's. */
export const isForwarded = ({ headers }: IncomingMessage): boolean =>
  Boolean(headers['x-forwarded-for'] || headers.forwarded || headers['x-real-ip']);

export function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'content-type': 'application/json; charset=utf-8', 'cache-control': 'no-store' });
  response.end(JSON.stringify(body));
}

export async function readBody(request: IncomingMessage, maxBytes: number): Promise<Buffer> {
  const tooLarge = new HttpError(413, `This request may hold at most ${maxBytes} bytes.`);
  if (Number(request.headers['content-length']) > maxBytes) throw tooLarge;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > maxBytes) throw tooLarge;
  }
  return Buffer.concat(chunks);
}

export async function readJson(request: IncomingMessage, maxBytes = MAX_BODY_BYTES): Promise<unknown> {
  const body = await readBody(request, maxBytes);
  try {
    return JSON.parse(body.toString());
  } catch {
    throw new HttpError(400, 'The request is not JSON.');
  }
}

export function checked<Data>(schema: z.ZodType<Data>, body: unknown): Data {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0]!;
  throw new HttpError(400, `${path.join('.') || 'The request'}: ${message}`);
}
