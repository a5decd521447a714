// What the conformance suite is told about this game. See src/testing/claims.ts.
import { fits } from '../../../src/engine/mover.ts';
import { distance } from '../../../src/engine/vector.ts';
import { sightMetres } from '../rules/makeup.ts';
import { BUILD, stageOf } from '../rules/stage.ts';

export const claims = {
  quick: { matchSeconds: 12, countdownSeconds: 0.5, makeupDrainPerSecond: 15 },
  isSound({ contestants, crown, tallies, tick }, { map }) {
    const users = contestants.flatMap(({ touchUp }) => (touchUp ? [touchUp.vanity] : []));
    return (
      contestants.every((one) => fits(stageOf(map).world, BUILD, one) && one.makeup >= 0 && one.makeup <= 100) &&
      new Set(users).size === users.length &&
      (crown.holder === undefined || crown.holder in contestants) &&
      tallies.reduce((sum, { heldTicks }) => sum + heldTicks, 0) <= tick
    );
  },
  disturbSecrets(state, seat, { tuning }) {
    const own = state.contestants[seat];
    for (const thing of [...state.contestants, ...state.trail]) {
      if (distance(own, thing) > sightMetres(own.makeup, tuning)) Object.assign(thing, { x: 999, vx: 9, facing: 1 });
    }
    state.random.words = [1, 2, 3, 4];
    state.past.places.fill(0);
  },
};
