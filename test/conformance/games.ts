// Every shipped game, with the claims from its `test/claims.ts`. See `src/testing/claims.ts`.
import { loadPlayable, manifests } from '../support/games.ts';

export const GAMES = await Promise.all(
  manifests.map(async ({ id }) => {
    const [playable, { claims }] = await Promise.all([loadPlayable(id), import(`../../games/${id}/test/claims.ts`)]);
    return { id, playable, claims };
  }),
);

export const MODES = GAMES.flatMap(({ id, playable, claims }) =>
  playable.game.modes.map((mode) => ({ id, mode: mode.id, ...playable, ...claims })),
);
