// Crown Chase's rules in a plain Colyseus room: inputs as messages, and one Schema state for everyone. It does less
// than ours does, since it hides nothing from anyone and stores nothing.
import { createServer } from 'node:http';
import { type Client, Room, Server } from '@colyseus/core';
import { schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { configure } from '../../dist/engine/settings.js';
import { crownChase as game } from '../../dist/games/crown-chase/rules/game.js';
import type { Input } from '../../dist/games/crown-chase/rules/input.js';
import { heldSecondsOf, scoreOf } from '../../dist/games/crown-chase/rules/score.js';
import type { Config } from '../../dist/games/crown-chase/rules/state.js';
import { collectRarely } from '../../dist/server/heap.js';
import { answerWith, cpuSeconds, liveBytes } from './child.ts';

const { float32, int32, int16, int8, uint8, boolean } = t;
const point = () => ({ x: float32(), y: float32(), z: float32() });
const Task = schema({ id: int16(), kind: t.string(), room: uint8(), progress: int16() });
const Contestant = schema({
  ...{ ...point(), vx: float32(), vy: float32(), vz: float32(), facing: float32(), makeup: float32() },
  ...{ jumpedAt: int32(), landedAt: int32(), swipedAt: int32(), stunnedUntil: int32(), vanity: int8() },
  ...{ isGrounded: boolean(), didSwipeHit: boolean(), isSlowed: boolean() },
  ...{ score: int16(), heldSeconds: float32(), tasksDone: uint8(), tasks: t.array(Task) },
});
const Dab = schema({ seat: uint8(), ...point(), laidAt: int32() });
const Root = schema({
  tick: int32(),
  holder: int8(),
  takenAt: int32(),
  contestants: t.array(Contestant),
  trail: t.map(Dab),
});

const config = configure<Config>(game as never, { players: 4, tuning: { matchSeconds: 600 } });
const ticks = { all: 0, onTime: 0 };

class Chase extends Room {
  override maxClients = 4;
  override state = new Root();
  private readonly match = game.setup(config, 1);
  private readonly inputs: Input[] = Array(4).fill(game.idle);
  private startedAt = performance.now();

  override onCreate(): void {
    for (let seat = 0; seat < 4; seat++) this.state.contestants.push(new Contestant());
    this.onMessage('input', (client: Client, input: Input) => {
      this.inputs[this.clients.indexOf(client)] = input;
    });
    // As often as ours, since a timer of one tick would itself make ticks late.
    this.setTimestep(() => this.play(), 4);
  }

  override onBeforePatch(): void {
    const { match, state } = this;
    state.tick = match.tick;
    state.holder = match.crown.holder ?? -1;
    state.takenAt = match.crown.takenAt;
    match.contestants.forEach((from, seat) => {
      const [to, tally] = [state.contestants[seat]!, match.tallies[seat]!];
      to.x = from.x;
      to.y = from.y;
      to.z = from.z;
      to.vx = from.vx;
      to.vy = from.vy;
      to.vz = from.vz;
      to.facing = from.facing;
      to.makeup = from.makeup;
      to.jumpedAt = from.jumpedAt;
      to.landedAt = from.landedAt;
      to.swipedAt = from.swipedAt;
      to.stunnedUntil = from.stunnedUntil;
      to.vanity = from.touchUp?.vanity ?? -1;
      to.isGrounded = from.isGrounded;
      to.didSwipeHit = from.didSwipeHit;
      to.isSlowed = from.isSlowed;
      to.score = scoreOf(tally);
      to.heldSeconds = heldSecondsOf(tally);
      to.tasksDone = tally.tasksDone;
      tally.tasks.forEach((task, index) => {
        const copy = to.tasks[index];
        if (!copy) to.tasks.push(new Task(task));
        else if (copy.id !== task.id || copy.progress !== task.progress) copy.assign(task);
      });
    });
    const oldest = match.trail[0]?.id ?? Number.POSITIVE_INFINITY;
    for (const key of state.trail.keys()) if (+key < oldest) state.trail.delete(key);
    for (const { id, ...dab } of match.trail.filter(({ id }) => !state.trail.has(`${id}`)))
      state.trail.set(`${id}`, new Dab(dab));
  }

  private play(): void {
    const { match } = this;
    // As in ours, a stall of more than a quarter of a second is not made up.
    this.startedAt = Math.max(this.startedAt, performance.now() - (match.tick / 60) * 1000 - 250);
    const clock = (performance.now() - this.startedAt) * 0.06;
    while (match.tick + 1 <= clock) {
      game.step(match, this.inputs, config);
      ticks.all++;
      if (clock - match.tick <= 1) ticks.onTime++;
    }
  }
}

answerWith({
  async start() {
    // As ours does, so that the rooms are compared and not Node's settings.
    collectRarely();
    const http = createServer();
    const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
    server.define('chase', Chase);
    await server.listen(0, '127.0.0.1');
    return { origin: `http://127.0.0.1:${(http.address() as { port: number }).port}` };
  },
  ticks: () => ticks,
  cpuSeconds,
  liveBytes,
});
