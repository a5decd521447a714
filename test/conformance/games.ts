// Every mode of every shipped game, with the claims from its `test/claims.ts`:
// - `quick` is tuning for a short match.
// - `isSound` says whether the invariants hold.
// - `disturbSecrets` changes, in a copy of the state, everything that the seat may not know.
import { loadPlayable, manifests } from '../support/games.ts';

export const MODES = (
  await Promise.all(
    manifests.map(async ({ id }) => {
      const [playable, { claims }] = await Promise.all([loadPlayable(id), import(`../../games/${id}/test/claims.ts`)]);
      return playable.game.modes.map((mode) => ({ id, mode: mode.id, ...playable, ...claims }));
    }),
  )
).flat();
