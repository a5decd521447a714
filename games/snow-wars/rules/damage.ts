// Damage, death, and who is credited for a kill.
import type { Seat } from '../../../src/engine/game.ts';
import { ticksIn } from '../../../src/engine/ticks.ts';
import { has } from './buffs.ts';
import type { Cause, Config, Snowman, State } from './state.ts';
import { areEnemies } from './teams.ts';

function credit(state: State, killer: Seat, victim: Seat, config: Config): void {
  const tally = state.tallies[killer]!;
  const isEnemy = areEnemies(killer, victim, config);
  tally.score += isEnemy ? 1 : -1;
  if (isEnemy) tally.kills++;
  else if (killer !== victim) tally.teamKills++;
}

function fall(state: State, snowman: Snowman, cause: Cause, config: Config): void {
  const { tick } = state;
  const tally = state.tallies[snowman.seat]!;
  const { lastAttack } = tally;
  const killer = lastAttack && tick - lastAttack.at <= ticksIn(config.tuning.creditSeconds) ? lastAttack.by : undefined;
  if (killer !== undefined) credit(state, killer, snowman.seat, config);
  state.deaths.push({ id: state.deathCount++, at: tick, victim: snowman.seat, killer, cause });
  Object.assign(tally, { deaths: tally.deaths + 1, isLow: false, lastAttack: undefined });
  Object.assign(snowman, { health: 0, diedAt: tick, buffs: [], isSprinting: false, vx: 0, vy: 0, vz: 0 });
}

/** A death is credited to whoever last hit the victim with a snowball, if that was recent, and else to nobody. */
export function hurt(state: State, snowman: Snowman, damage: number, cause: Cause, config: Config): void {
  if (has(snowman, 'infiniteHealth')) return;
  snowman.health -= damage;
  if (snowman.health <= 0) fall(state, snowman, cause, config);
}
