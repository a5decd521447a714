// A room with a design of its own runs on another thread, and its people notice nothing.
import { expect, onTestFinished, test } from 'vitest';
import { createRoom } from '../../src/client/online.ts';
import { designFrames } from '../../src/protocol/designs.ts';
import { RoomThreads } from '../../src/server/rooms/threads/pool.ts';
import { loadPlayable } from '../support/games.ts';
import { Guest } from '../support/guest.ts';
import { freePort, Rumpus, scratchFolder, soon } from '../support/processes.ts';
import { serveOnLoopback } from '../support/server.ts';
import { adjustableClock } from '../support/visitor.ts';

async function roomWith(arcade, design, names = ['Ana', 'Ben']) {
  const code = await createRoom(arcade);
  const guests = [];
  for (const name of names) {
    const guest = new Guest(arcade, code, { name });
    onTestFinished(() => guest.close());
    await soon(() => guest.status).toBeDefined();
    guests.push(guest);
  }
  guests[0].ask({ type: 'evening', warmsUp: false });
  for (const frame of designFrames({ name: 'Mine', ...design })) guests[0].client.send(frame);
  await soon(() => guests.every(({ status }) => status.plan.isCustom)).toBe(true);
  guests[0].ask({ type: 'start' });
  return guests;
}

test('a match on a design is set up and played off the main thread, and is stored and scored', async () => {
  const { game, bots } = await loadPlayable('crown-chase');
  let setUps = 0;
  const watched = { ...game, setup: (...details) => ++setUps && game.setup(...details) };
  const clock = adjustableClock();
  const server = await serveOnLoopback({ games: [{ game: watched, bots }], now: clock.now });
  onTestFinished(server.close);
  const guests = await roomWith(server.arcade, { game: game.id, tuning: { matchSeconds: 10 } });
  const [ana] = guests;
  await soon(() => ana.seat?.newest?.tick).toBeGreaterThan(0);
  clock.speed = 10;
  await soon(() => ana.status.evening.standings.map(({ name }) => name).sort()).toEqual(['Ana', 'Ben']);
  expect((await fetch(`${server.here}/api/replays/${ana.status.match.replay}`)).status).toBe(200);
  expect([setUps, ...guests.map(({ drops }) => drops)]).toEqual([0, 0, 0]);
  expect(server.logged.filter(({ level }) => level > 30)).toEqual([]);
});

test("bots think for a design's game of turns", async () => {
  const server = await serveOnLoopback();
  onTestFinished(server.close);
  const [ana] = await roomWith(server.arcade, { game: 'king-of-the-apocalypse', tuning: {} }, ['Ana']);
  const isHerMove = () => ana.status.match?.awaited?.includes(ana.seat?.newest?.seat);
  for (const expected of [true, false, true]) await soon(isHerMove).toBe(expected);
});

test('a match on a design loses not one tick when its server is stopped and started', async () => {
  const server = await new Rumpus(await freePort(), scratchFolder(onTestFinished)).start();
  onTestFinished(() => server.stop());
  const [ana] = await roomWith(await server.arcade(), { game: 'crown-chase', tuning: { matchSeconds: 600 } });
  server.setSpeed(5);
  await soon(() => ana.seat?.newest?.tick).toBeGreaterThan(100);
  expect(await server.stop('SIGTERM')).toBe(0);
  const before = ana.seat.newest.tick;
  const ticks = [];
  ana.onView = ({ newest }) => ticks.push(newest.tick);
  (await server.start()).setSpeed(5);
  await soon(() => ticks.at(-1)).toBeGreaterThan(before + 30);
  expect(ticks[0]).toBeGreaterThanOrEqual(before);
  expect(ana.status.plan.isCustom).toBe(true);
});

test('each room has a thread to itself up to eight, and further rooms share them evenly', async () => {
  const threads = new RoomThreads([]);
  const rooms = new Map();
  for (let room = 0; room < 10; room++) {
    const { crash } = threads.acquire();
    rooms.set(crash, (rooms.get(crash) ?? 0) + 1);
  }
  await threads.close();
  expect([...rooms.values()]).toEqual([2, 2, 1, 1, 1, 1, 1, 1]);
});
