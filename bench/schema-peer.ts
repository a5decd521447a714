// The fields of a Snow Wars view as ordinary Colyseus Schema state, encoded the way a Colyseus room does it.
import { Encoder, StateView, schema, t } from '@colyseus/schema';
import { auraOf, BUFF_KINDS } from '../dist/games/snow-wars/rules/buffs.js';
import { BALL_KINDS } from '../dist/games/snow-wars/rules/flight.js';
import type { State } from '../dist/games/snow-wars/rules/state.js';
import { CAUSES } from '../dist/games/snow-wars/rules/state.js';

Encoder.BUFFER_SIZE = 64 * 1024;

const { float32, int32, int16, int8, uint8, boolean } = t;
const point = () => ({ x: float32(), y: float32(), z: float32() });
const flight = () => ({ kind: uint8(), launchedAt: int32(), ...point(), vx: float32(), vy: float32(), vz: float32() });

/**
 * Gives a function that copies a state into the Schema and returns the bytes sent to all players together.
 * With `isFiltered`, each player alone is sent his own details, as in Rumpus. That takes fewer bytes and more CPU.
 */
export function schemaPeer(players: number, isFiltered: boolean): (state: State) => number {
  const Flight = schema(flight());
  const Buff = schema({ kind: uint8(), givenAt: int32(), until: int32() });
  const Home = schema({ ...point(), yaw: float32() });
  const Details = schema({
    ...{ vx: float32(), vy: float32(), vz: float32(), health: float32(), stamina: float32() },
    ...{ isGrounded: boolean(), isBurntOut: boolean(), isSprinting: boolean(), isVisitUsed: boolean() },
    ...{ spawnedAt: int32(), healedAt: int32(), hurtAt: int32(), hurtYaw: float32(), hitAt: int32(), victim: int8() },
    ...{ home: Home, lastThrow: Flight, buffs: t.array(Buff) },
  });
  const Snowman = schema({
    ...{ ...point(), yaw: float32(), pitch: float32(), health: uint8(), diedAt: int32(), threwAt: int32() },
    ...{ aura: uint8(), score: int16(), kills: int16(), deaths: int16() },
    details: isFiltered ? t.ref(Details).view() : Details,
  });
  const Ball = schema({ owner: uint8(), ...flight(), endAt: float32(), victim: int8() });
  const Death = schema({ at: int32(), victim: uint8(), killer: int8(), cause: uint8() });
  const Root = schema({
    ...{ tick: int32(), spikesSetOffAt: int32(), presentsAwayUntil: t.array('int32') },
    ...{ snowmen: t.array(Snowman), balls: t.map(Ball), deaths: t.map(Death) },
  });

  const root = new Root();
  const encoder = new Encoder(root);
  const views = Array.from({ length: players }, () => {
    const snowman = new Snowman({ details: new Details({ home: new Home(), lastThrow: new Flight() }) });
    const view = new StateView();
    root.snowmen.push(snowman);
    if (isFiltered) view.add(snowman);
    return view;
  });

  // What the rules replace, and never change, is copied only when it has been replaced, as a Schema game would.
  const copied = views.map(() => ({ buffs: '', launchedAt: -1, spawnedAt: 0 }));

  function copySnowman(state: State, seat: number): void {
    const [from, tally, to, last] = [state.snowmen[seat]!, state.tallies[seat]!, root.snowmen[seat]!, copied[seat]!];
    const { details } = to;
    to.x = from.x;
    to.y = from.y;
    to.z = from.z;
    to.yaw = from.yaw;
    to.pitch = from.pitch;
    to.health = Math.ceil(from.health);
    to.diedAt = from.diedAt ?? -1;
    to.threwAt = from.lastThrow?.launchedAt ?? -1;
    to.aura = auraOf(from);
    to.score = tally.score;
    to.kills = tally.kills;
    to.deaths = tally.deaths;
    details.vx = from.vx;
    details.vy = from.vy;
    details.vz = from.vz;
    details.health = from.health;
    details.stamina = from.stamina;
    details.isGrounded = from.isGrounded;
    details.isBurntOut = from.isBurntOut;
    details.isSprinting = from.isSprinting;
    details.isVisitUsed = from.isVisitUsed;
    details.spawnedAt = from.spawnedAt;
    details.healedAt = from.healedAt;
    details.hurtAt = from.lastHurt?.at ?? -1;
    details.hurtYaw = from.lastHurt?.yaw ?? 0;
    details.hitAt = from.lastHit?.at ?? -1;
    details.victim = from.lastHit?.victim ?? -1;
    if (last.spawnedAt !== from.spawnedAt) details.home.assign(from.home);
    if (from.lastThrow && last.launchedAt !== from.lastThrow.launchedAt) {
      details.lastThrow.assign({ ...from.lastThrow, kind: BALL_KINDS.indexOf(from.lastThrow.kind) });
    }
    const buffs = from.buffs.length ? `${from.buffs.length} ${tally.buffsTaken}` : '';
    if (last.buffs !== buffs) {
      details.buffs.clear();
      for (const buff of from.buffs) details.buffs.push(new Buff({ ...buff, kind: BUFF_KINDS.indexOf(buff.kind) }));
    }
    last.buffs = buffs;
    last.launchedAt = to.threwAt;
    last.spawnedAt = from.spawnedAt;
  }

  function copyLists({ balls, deaths, presentsAwayUntil }: State): void {
    for (const key of root.balls.keys()) if (!balls.some(({ id }) => id === +key)) root.balls.delete(key);
    for (const key of root.deaths.keys()) if (!deaths.some(({ id }) => id === +key)) root.deaths.delete(key);
    for (const ball of balls) {
      const key = `${ball.id}`;
      const { owner, launchedAt, x, y, z, vx, vy, vz, end } = ball;
      if (!root.balls.has(key)) {
        root.balls.set(key, new Ball({ owner, kind: BALL_KINDS.indexOf(ball.kind), launchedAt, x, y, z, vx, vy, vz }));
      }
      const copy = end && root.balls.get(key)!;
      if (copy && copy.endAt !== end.at) copy.assign({ endAt: end.at, victim: end.victim ?? -1 });
    }
    for (const { id, at, victim, killer = -1, cause } of deaths) {
      if (!root.deaths.has(`${id}`))
        root.deaths.set(`${id}`, new Death({ at, victim, killer, cause: CAUSES.indexOf(cause) }));
    }
    presentsAwayUntil.forEach((until, index) => {
      if (root.presentsAwayUntil[index] !== until) root.presentsAwayUntil[index] = until;
    });
  }

  return (state) => {
    root.tick = state.tick;
    root.spikesSetOffAt = state.spikesSetOffAt;
    for (let seat = 0; seat < players; seat++) copySnowman(state, seat);
    copyLists(state);
    const cursor = { offset: 1 };
    const common = encoder.encode(cursor);
    const sharedOffset = cursor.offset;
    let bytes = 0;
    for (const view of views) bytes += (isFiltered ? encoder.encodeView(view, sharedOffset, cursor) : common).length;
    encoder.discardChanges();
    return bytes;
  };
}
