// The parameters in the API's paths. One with other characters matches no route, so it never reaches a query or a cookie.
import type { FastifyRequest } from 'fastify';

export const ID = ':id(^[\\w-]+$)';
export const PROFILE = '/profiles/:profile(^[\\w-]+$)';

export type WithParams = { Params: { id: string; profile: string }; Querystring: Record<string, unknown> };

/** An `onRequest` hook that refuses a browser which does not hold the profile in the path. */
export async function requireProfile({ identity, params }: FastifyRequest<WithParams>): Promise<void> {
  identity.secretOf(params.profile);
}
