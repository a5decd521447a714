// What the conformance suite is told about this game. See src/testing/claims.ts.
import { fits } from '../../../src/engine/mover.ts';
import { fieldOf, BUILD as SNOWMAN } from '../rules/field.ts';

export const claims = {
  quick: { timeLimitSeconds: 10, countdownSeconds: 0.5, snowballDamage: 60, respawnSeconds: 1 },
  isSound({ snowmen, live, balls, tallies, deathCount }, { map }) {
    const isWhole = (one) => one.health > 0 && one.health <= 100 && fits(fieldOf(map).world, SNOWMAN, one);
    return (
      snowmen.every((one) => one.stamina >= 0 && one.stamina <= 100 && (one.diedAt !== undefined || isWhole(one))) &&
      snowmen.every(({ buffs }) => new Set(buffs.map(({ kind }) => kind)).size === buffs.length) &&
      live.length === balls.filter(({ end }) => !end).length &&
      tallies.reduce((sum, { deaths }) => sum + deaths, 0) === deathCount &&
      tallies.reduce((sum, { kills, teamKills }) => sum + kills + teamKills, 0) <= deathCount
    );
  },
  disturbSecrets(state, seat) {
    for (const other of state.snowmen.filter((one) => one.seat !== seat)) {
      const buffs = other.buffs.map((buff) => ({ ...buff, until: 1 }));
      Object.assign(other, { stamina: 1, isBurntOut: true, home: { x: 9, y: 9, z: 9, yaw: 0 }, healedAt: 1, buffs });
    }
    state.random.words = [1, 2, 3, 4];
  },
};
