// Bots that the host has named, in a room's seat.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { createRoom } from '../../src/client/online.ts';
import { designFrames } from '../../src/protocol/designs.ts';
import { createRegistry } from '../../src/registry/registry.ts';
import { readReplay } from '../../src/replay/read.ts';
import { openNamedBots } from '../../src/server/named-bots.ts';
import { manifest } from '../support/count-up.js';
import { loadPlayable } from '../support/games.ts';
import { Guest } from '../support/guest.ts';
import { scratchFolder, soon } from '../support/processes.ts';
import { manifestOf, SOURCES } from '../support/served-games.js';
import { serveOnLoopback } from '../support/server.ts';

const folder = scratchFolder(afterAll);
const countUp = { game: await manifest.loadRules(), bots: await manifest.loadBots() };
const chase = await loadPlayable('crown-chase');

/** It notes its id, and always gives the same answer. */
function answering(name, answer) {
  const [path, id] = ['py', 'id'].map((extension) => join(folder, `${name}.${extension}`));
  const lines = [`import os, sys`, `open('${id}', 'w').write(str(os.getpid()))`, 'for line in sys.stdin:'];
  writeFileSync(
    path,
    [...lines, `  if line.startswith('{"type":"view"'): print('${JSON.stringify(answer)}', flush=True)`].join('\n'),
  );
  return {
    bot: `run:python3 ${path} --token hush`,
    hasRun: () => existsSync(id),
    isRunning: () => existsSync(`/proc/${readFileSync(id)}`),
  };
}

async function openRoom(playable, bots) {
  const told = [];
  const botLimits = { startSeconds: 60, moveSeconds: 60 };
  const { id } = playable.game;
  const server = await serveOnLoopback({
    registry: createRegistry(
      [manifestOf(playable)],
      [...SOURCES, new URL('../support/count-up.js', import.meta.url).href],
    ),
    bots: bots.map((bot) => `${id}=${bot}`),
    botLimits,
    tell: (text) => told.push(text),
  });
  onTestFinished(server.close);
  const ana = new Guest(
    server.arcade,
    await createRoom(server.arcade),
    { name: 'Ana' },
    { loadPlayable: () => playable },
  );
  onTestFinished(() => ana.close());
  await soon(() => ana.status).toBeDefined();
  ana.ask({ type: 'evening', warmsUp: false });
  function start(bot, choices) {
    ana.ask({ type: 'options', changes: { game: id, bot, choices } });
    ana.ask({ type: 'start' });
  }
  return { ana, start, told, server };
}

test('it plays a game of turns under a short name, and its process ends with the match', async () => {
  const { bot, isRunning } = answering('twos', [2]);
  const { ana, start, server } = await openRoom(countUp, [bot, 'idle']);
  expect(ana.status.bots).toEqual(['twos', 'idle']);
  start('twos');
  await soon(() => ana.status.match?.replay).toBeDefined();
  expect(ana.status.match.seats.map(({ name }) => name)).toEqual(['Ana', 'twos']);
  expect(JSON.stringify(ana.status)).not.toMatch(/hush|python/);
  const bytes = new Uint8Array(
    await (await fetch(`${server.here}/api/replays/${ana.status.match.replay}`)).arrayBuffer(),
  );
  // 1, 2 and 1 make the goal of 4.
  expect(readReplay(bytes, 'match').header).toMatchObject({ steps: 3, players: [{}, { name: 'twos', isBot: true }] });
  await soon(isRunning).toBe(false);
});

test.each([
  ['on the main thread', undefined],
  ['on the thread of a design', { game: 'crown-chase', name: 'Mine', tuning: { countdownSeconds: 0 } }],
])('it steers in real time %s, until the host ends the match', async (where, design) => {
  const { bot, isRunning } = answering(design ? 'west' : 'left', { jump: true });
  const { ana, start, server } = await openRoom(chase, [bot]);
  if (design) for (const frame of designFrames(design)) ana.client.send(frame);
  await soon(() => ana.status.plan.isCustom).toBe(Boolean(design));
  const places = new Set();
  let jumpedAt = 0;
  ana.onView = ({ newest }) => {
    const rival = newest?.rivals.find(({ id }) => id === 1);
    if (rival) places.add(`${rival.x} ${rival.z}`);
    jumpedAt = Math.max(jumpedAt, rival?.jumpedAt ?? 0);
  };
  start(ana.status.bots[0], { players: 2 });
  await soon(() => jumpedAt).toBeGreaterThan(design ? 120 : 300);
  expect(places.size, where).toBe(1);
  ana.ask({ type: 'end' });
  await soon(isRunning).toBe(false);
  await soon(() => ana.status.unfinished).toHaveLength(1);
  const download = () => fetch(`${server.here}/api/replays/${ana.status.unfinished[0].replay}`);
  await soon(async () => (await download()).ok).toBe(true);
  const { players } = readReplay(new Uint8Array(await (await download()).arrayBuffer()), 'match').header;
  expect(players[1]).toEqual({ name: ana.status.bots[0], isBot: true });
});

test("one of the game's own bots takes over from one that cheats, and the table and the host are told", async () => {
  const { ana, start, told } = await openRoom(countUp, [answering('cheat', [9]).bot]);
  start('cheat');
  await soon(() => ana.status.match?.outcome).toBeDefined();
  expect(ana.notices).toEqual(['The bot cheat has failed, so one of the game’s own plays its seat.']);
  expect(told).toEqual([
    expect.stringContaining('The bot cheat was taken out of a match: it played an illegal move, 9'),
  ]);
});

test('a guest cannot start a bot that the host has not named', async () => {
  const { bot, hasRun } = answering('x', [2]);
  const { ana, start } = await openRoom(countUp, ['idle']);
  start(bot.replace(' --token hush', '').slice(0, 64));
  await soon(() => ana.status.match?.outcome).toBeDefined();
  expect([ana.status.plan.bot, ana.status.match.seats[1].name, hasRun()]).toEqual([undefined, 'Counter 2', false]);
});

test('only so many play at once', async () => {
  const bots = await openNamedBots({ loadPlayable: async () => countUp }, ['count-up=idle'], () => {});
  const ask = (ticket) => bots.ask({ ticket, game: 'count-up', name: 'idle', view: {}, brief: {} });
  await Promise.all(Array.from({ length: 16 }, (_, seat) => ask(`${seat}`)));
  await expect(ask('more')).rejects.toThrow('16 named bots');
  bots.end('0', {});
  expect(await ask('more')).toEqual([2]);
  await bots.close();
});
