// How many four-player tables of Crown Chase one core holds, and what they cost.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Arcade } from '../dist/client/online.js';
import type { Figure } from './figure.ts';
import { type Child, canPin, startChild } from './hosting/child.ts';

const STEP_TABLES = 10;
const SECONDS = { settling: 4, step: 8, cost: 20 };
const ON_TIME = 0.99;

/** The release's sockets bypass Colyseus. Using its public API may cost a fifth of the tables. */
const RATIO_OF_TABLES = { atLeast: 0.8 };

type Ticks = { all: number; onTime: number };

interface Rig {
  server: Child;
  clients: Child;
  arcade: Arcade;
  /** Adds tables up to this many, and watches them. */
  measure(tables: number, seconds: number): Promise<{ onTime: number; cores: number; bytesPerPlayer: number }>;
}

/** From here, so that the server's core does no more than it would for any reader. */
async function metricsOf({ origin }: Arcade): Promise<(line: string) => number> {
  const text = await (await fetch(`${origin}/metrics`, { headers: { authorization: 'Bearer bench' } })).text();
  return (line) => Number(text.split(`\nrumpus_${line} `)[1]!.split('\n')[0]);
}

async function ticksOf(arcade: Arcade): Promise<Ticks> {
  const read = await metricsOf(arcade);
  const upTo = (ticks: string): number => read(`tick_lateness_ticks_bucket{le="${ticks}"}`);
  return { all: upTo('+Inf'), onTime: upTo('1') };
}

async function onRig<Result>(use: (rig: Rig) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'rumpus-'));
  const server = await startChild('./server.ts', 0);
  const clients = await startChild('./clients.ts', 1);
  const arcade = await server.ask<Arcade>('start', join(folder, 'rumpus.db'));
  let open = 0;
  const read = async (): Promise<Ticks & { cpuSeconds: number; bytes: number; at: number }> => {
    return {
      cpuSeconds: await server.ask('cpuSeconds'),
      ...(await ticksOf(arcade)),
      bytes: await clients.ask('received'),
      at: performance.now() / 1000,
    };
  };
  async function measure(tables: number, seconds: number): ReturnType<Rig['measure']> {
    await clients.ask('addTables', arcade, tables - open);
    open = tables;
    await sleep(SECONDS.settling * 1000);
    const [before, , after] = [await read(), await sleep(seconds * 1000), await read()];
    const elapsed = after.at - before.at;
    // A tick that was never played was not on time.
    const due = Math.max(after.all - before.all, tables * 60 * (elapsed - 0.05));
    const cores = (after.cpuSeconds - before.cpuSeconds) / elapsed;
    return {
      onTime: (after.onTime - before.onTime) / due,
      cores,
      bytesPerPlayer: (after.bytes - before.bytes) / elapsed / tables / 4,
    };
  }
  try {
    return await use({ server, clients, arcade, measure });
  } finally {
    await Promise.all([clients.stop(), server.stop()]);
    rmSync(folder, { recursive: true });
  }
}

/** The most tables that were on time, going up until two steps in a row were not. */
async function maxHeld({ measure }: Rig): Promise<number> {
  let held = 0;
  for (let tables = 40; tables <= Math.max(held, 30) + 2 * STEP_TABLES; tables += STEP_TABLES) {
    const { onTime, cores } = await measure(tables, SECONDS.step);
    console.error(
      `  ${tables} tables: ${(onTime * 100).toFixed(1)}% on time, at ${(cores * 100).toFixed(0)}% of the core`,
    );
    if (onTime >= ON_TIME) held = tables;
  }
  return held;
}

async function measureTables(rig: Rig): Promise<Figure[]> {
  const { server, measure } = rig;
  const idle = await server.ask<number>('liveBytes');
  const [few, fewBytes] = [await measure(4, SECONDS.cost), await server.ask<number>('liveBytes')];
  const [many, manyBytes] = [await measure(40, SECONDS.cost), await server.ask<number>('liveBytes')];
  return [
    {
      name: 'Hosting: ticks under a tick late, at 40 tables',
      value: many.onTime * 100,
      unit: '%',
      atLeast: ON_TIME * 100,
    },
    { name: 'Hosting: share of the core, at 40 tables', value: many.cores * 100, unit: '%' },
    { name: 'Hosting: sent to each player', value: many.bytesPerPlayer / 1000, unit: 'kB/s' },
    { name: 'Hosting: memory for each further table', value: (manyBytes - fewBytes) / 36 / 1000, unit: 'kB' },
    { name: 'Hosting: CPU of 40 tables against 4', value: many.cores / few.cores, unit: 'times', atMost: 11 },
    {
      name: 'Hosting: memory above idle, 40 tables against 4',
      value: (manyBytes - idle) / (fewBytes - idle),
      unit: 'times',
      atMost: 11,
    },
    {
      name: 'Hosting: most tables on one core',
      value: await maxHeld(rig),
      unit: 'tables',
      atLeast: 40,
      ratio: RATIO_OF_TABLES,
    },
  ];
}

async function memoryGrowth({ server, clients, arcade }: Rig): Promise<number> {
  await server.ask('setSpeed', 20);
  async function after(matches: number): Promise<number> {
    await clients.ask('playMatches', arcade, matches);
    while ((await metricsOf(arcade))('rooms')) await sleep(500);
    await sleep(2000);
    return server.ask('liveBytes');
  }
  const early = await after(100);
  return (await after(400)) / early;
}

export async function measureHosting(): Promise<Figure[]> {
  if (!canPin) console.error('The server is not kept to one core: that needs taskset, and two cores.');
  return [
    ...(await onRig(measureTables)),
    {
      name: 'Hosting: memory after 500 matches against 100',
      value: await onRig(memoryGrowth),
      unit: 'times',
      atMost: 1.1,
    },
  ];
}
