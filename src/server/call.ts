// One request to the API, with all that its handler needs.
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Caller } from './callers.ts';
import type { House } from './house.ts';
import { Busy, HttpError } from './http.ts';
import type { Identity } from './identity.ts';

export interface Call {
  request: IncomingMessage;
  response: ServerResponse;
  query: URLSearchParams;
  caller: Caller;
  identity: Identity;
  house: House;
  build: string;
}

/** Throws if the caller is past that rate limit. */
export function allow({ tokenBuckets }: Caller, what: keyof Caller['tokenBuckets'], refusal: string): void {
  if (!tokenBuckets[what].take(performance.now())) throw new HttpError(429, `${refusal} Wait a minute, and try again.`);
}

/** Turns a fault of storage into a message for the player. */
export const withStorage = <Answer>(asking: Promise<Answer>): Promise<Answer> =>
  asking.catch((error: unknown) => {
    throw error instanceof HttpError
      ? error
      : new Busy("The server's storage cannot be reached just now. Try again in a while.");
  });
