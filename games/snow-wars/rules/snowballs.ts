// Snowballs in the air, with lag compensation: each is tested, for its whole flight, against what its thrower saw.

import type { Seat } from '../../../src/engine/game.ts';
import { atan2, cos, hypot, sin, TAU } from '../../../src/engine/maths.ts';
import { between } from '../../../src/engine/random.ts';
import { firstHit } from '../../../src/engine/ray.ts';
import { rewound } from '../../../src/engine/rewind.ts';
import { ticksIn } from '../../../src/engine/ticks.ts';
import { distance, type Vec3 } from '../../../src/engine/vector.ts';
import { has } from './buffs.ts';
import { hurt } from './damage.ts';
import { BUILD, fieldOf } from './field.ts';
import { type Flight, meeting, placeOf, radiusOf } from './flight.ts';
import type { Ball, Config, LiveBall, Snowman, State } from './state.ts';
import { tuningOf } from './teams.ts';

/** Long enough for every screen to show the splat. */
const LINGER_SECONDS = 0.4;

/** A burst starts this far short of what was hit, so that its shards are not inside it. */
const BURST_BACK_METRES = 0.3;

/** No snowman's step is longer than this, even when others push him. */
const STEP_METRES = 2.5;

/** Field by field, so that every ball has the same fast layout in V8. */
const ballOf = (
  id: number,
  owner: Seat,
  { kind, launchedAt, x, y, z, vx, vy, vz }: Flight,
  end: Ball['end'],
): Ball => ({ id, owner, kind, launchedAt, x, y, z, vx, vy, vz, end });

export function launch(state: State, flight: Flight, owner: Seat, lag: number, spares: Seat | undefined): void {
  const ball = ballOf(state.ballsThrown++, owner, flight, undefined);
  state.balls.push(ball);
  state.live.push({ ball, lag, spares });
}

function burst(state: State, { ball, lag }: LiveBall, at: Vec3, victim: Seat | undefined, config: Config): void {
  const { random, tick } = state;
  const tuning = tuningOf(ball.owner, config);
  for (let shard = 0; shard < tuning.shardCount; shard++) {
    const yaw = ((shard + between(random, 0, 1)) / tuning.shardCount) * TAU;
    const pitch = between(random, 0.1, 1.1);
    const speed = tuning.shardMetresPerSecond * between(random, 0.5, 1);
    const [vx, vy, vz] = [sin(yaw) * cos(pitch) * speed, sin(pitch) * speed, cos(yaw) * cos(pitch) * speed];
    launch(state, { kind: 'shard', launchedAt: tick, x: at.x, y: at.y, z: at.z, vx, vy, vz }, ball.owner, lag, victim);
  }
}

function strike(state: State, { ball }: LiveBall, victim: Snowman, config: Config): void {
  const { tick } = state;
  const tuning = tuningOf(ball.owner, config);
  const armour = has(victim, 'iceArmour') ? tuningOf(victim.seat, config).iceArmourFactor : 1;
  const damage = { snowball: tuning.snowballDamage, super: tuning.superDamage, shard: tuning.shardDamage }[ball.kind];
  victim.lastHurt = { at: tick, yaw: atan2(-ball.vx, -ball.vz) };
  state.snowmen[ball.owner]!.lastHit = { at: tick, victim: victim.seat };
  state.tallies[victim.seat]!.lastAttack = { by: ball.owner, at: tick };
  hurt(state, victim, damage * armour, ball.kind, config);
}

/** The first thing in its way between two points: how far along, and who, if it is a snowman. */
function obstacle(
  state: State,
  live: LiveBall,
  from: Vec3,
  to: Vec3,
  config: Config,
): { along: number; victim?: Snowman } {
  const { snowmen } = state;
  const { ball, spares } = live;
  const { x, z } = to;
  const radius = radiusOf(ball.kind, config.tuning);
  const reach = hypot(from.x - to.x, from.z - to.z) + radius + BUILD.radius + STEP_METRES;
  let along = firstHit(fieldOf(config.map).world, from, to) ?? Number.POSITIVE_INFINITY;
  let victim: Snowman | undefined;
  for (let seat = 0; seat < snowmen.length; seat++) {
    const snowman = snowmen[seat]!;
    // A thrower sees himself without lag, and cannot have seen someone who has appeared since.
    const lag = live.lag && seat !== ball.owner ? live.lag : 0;
    const feet = lag ? rewound(state.past, seat, lag) : snowman;
    if (Math.abs(feet.x - x) > reach || Math.abs(feet.z - z) > reach) continue;
    if (seat === spares || snowman.diedAt !== undefined || snowman.spawnedAt > state.tick - lag - 1) continue;
    const met = meeting(from, to, radius, rewound(state.past, seat, lag + 1), feet);
    if (met >= along) continue;
    along = met;
    victim = snowman;
  }
  return { along, victim };
}

/** Returns whether it is still in the air. */
function fly(state: State, live: LiveBall, config: Config): boolean {
  const { tick, balls } = state;
  const { ball } = live;
  const from = placeOf(ball, tick - 1, config.tuning);
  const to = placeOf(ball, tick, config.tuning);
  const { along, victim } = obstacle(state, live, from, to, config);
  if (along > 1) return true;
  const at = tick - 1 + along;
  balls[balls.indexOf(ball)] = ballOf(ball.id, ball.owner, ball, { at, victim: victim?.seat });
  if (victim) strike(state, live, victim, config);
  if (ball.kind === 'super') {
    const short = Math.max(ball.launchedAt, at - BURST_BACK_METRES / Math.max(BURST_BACK_METRES, distance(from, to)));
    burst(state, live, placeOf(ball, short, config.tuning), victim?.seat, config);
  }
  return false;
}

export function flySnowballs(state: State, config: Config): void {
  const flying = state.live;
  state.live = [];
  for (let at = 0; at < flying.length; at++) {
    const live = flying[at]!;
    if (fly(state, live, config)) state.live.push(live);
  }
  const oldest = state.tick - ticksIn(LINGER_SECONDS);
  state.balls = state.balls.filter(({ end }) => !end || end.at > oldest);
}
