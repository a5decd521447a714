// Requests to the server that this page came from.
import { addressOf } from './base.ts';

/** Long enough for the largest replay on a slow network. */
const TIMEOUT_SECONDS = 120;

/** Its message is for the player. `status` is 0 when the server did not answer. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

/** `path` comes after `/api/`. Rejects with an ApiError. */
export async function request(method: string, path: string, body?: object): Promise<Response> {
  const isBytes = body instanceof Uint8Array;
  const response = await fetch(addressOf(`/api/${path}`), {
    method,
    headers: body && { 'content-type': isBytes ? 'application/octet-stream' : 'application/json' },
    body: isBytes ? body.slice() : JSON.stringify(body),
    signal: AbortSignal.timeout?.(TIMEOUT_SECONDS * 1000),
  }).catch(() => undefined);
  if (response?.ok) return response;
  if (!response) throw new ApiError('The server cannot be reached. Check the connection.', 0);
  // A proxy's error page is not JSON.
  const { error } = ((await response.json().catch(() => undefined)) ?? {}) as { error?: unknown };
  const { status } = response;
  const cause = status === 413 ? 'It is too large for this server.' : `The server answered with error ${status}.`;
  throw new ApiError(typeof error === 'string' ? error : cause, status);
}

export const requestJson = async <Answer>(method: string, path: string, body?: object): Promise<Answer> =>
  (await request(method, path, body)).json() as Promise<Answer>;
