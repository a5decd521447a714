// What a frame costs with full seats, in Chromium against the real server: triangles, draw calls, script time and garbage.
import type { Browser } from 'playwright-core';
import type { Game } from '../src/engine/game.ts';
import { launchChromium } from '../test/support/chromium.ts';
import { loadPlayable } from '../test/support/games.ts';
import { countGpuWork } from '../test/support/page-probes.ts';
import { serveOnLoopback } from '../test/support/server.ts';
import { adjustableClock } from '../test/support/visitor.ts';
import type { Figure } from './figure.ts';
import { type GpuWork, type Graphics, hostTable, preferring, RecordedMatch, type Table } from './recorded-match.ts';
import { RELEASE, serveBoth } from './release.ts';

const MAX_TRIANGLES = { low: 100_000, high: 200_000 };
const QUALITIES = ['low', 'high'] as const;

/** `minutes` is how much of a match is looked at on each map, and `mode` is the one that is compared with the release. */
const GAMES = [
  { id: 'crown-chase', game: 'Crown Chase', seats: 8, maxDrawCalls: 100, minutes: 3 },
  { id: 'snow-wars', game: 'Snow Wars', seats: 32, maxDrawCalls: 150, minutes: 1 },
  { id: 'shelter', game: 'Shelter', seats: 4, maxDrawCalls: 100, minutes: 8, mode: 'Escape' },
  { id: 'zombie-attack', game: 'Zombie Attack!', seats: 8, minutes: 12 },
];

/** Frames of the recorded match: to warm up, to time in rounds, for garbage, and for the GPU's work. */
const FRAMES = { warming: 900, round: 60, rounds: 20, garbage: 240, gpu: 600 };
const SAMPLES = 40;
const SAMPLE_MILLISECONDS = 200;

/** Drops the page's inputs, so that a bot plays its seat. */
const SILENCE = 'WebSocket.prototype.send = () => {}';

/** The most in any sample of a match, which the server plays fast. */
async function sampleMap(browser: Browser, table: Table, minutes: number): Promise<Record<Graphics, GpuWork>> {
  const clock = adjustableClock();
  const server = await serveOnLoopback({ now: clock.now, drawSeed: () => 1 });
  try {
    const { page, draw, errors, leave } = await hostTable(browser, server.port, table, [countGpuWork]);
    const most = { low: { triangles: 0, drawCalls: 0 }, high: { triangles: 0, drawCalls: 0 } };
    await page.evaluate(SILENCE);
    for (let sample = 0; sample < SAMPLES; sample++) {
      for (const graphics of QUALITIES) {
        await page.evaluate(preferring(graphics));
        // The first frame after a jump in time also takes the portraits of those who are new.
        await draw();
        const work: GpuWork = await page.evaluate('gpu.triangles = gpu.drawCalls = 0, drawFrame(), gpu');
        most[graphics].triangles = Math.max(most[graphics].triangles, work.triangles);
        most[graphics].drawCalls = Math.max(most[graphics].drawCalls, work.drawCalls);
      }
      clock.speed = (minutes * 60_000) / SAMPLES / SAMPLE_MILLISECONDS;
      await page.waitForTimeout(SAMPLE_MILLISECONDS);
      clock.speed = 1;
    }
    await leave();
    if (errors.length || !most.low.triangles) throw new Error(`The page drew nothing, or threw. ${errors.join(' ')}`);
    return most;
  } finally {
    await server.close();
  }
}

async function measureMaps(
  browser: Browser,
  { id, game, seats, maxDrawCalls, minutes }: (typeof GAMES)[number],
): Promise<Figure[]> {
  const { modes, maps } = (await loadPlayable(id)).game as Game;
  const samples: Record<Graphics, GpuWork>[] = [];
  for (const mode of modes) {
    for (const map of mode.maps) {
      const { name } = maps[map] as { name: string };
      const table = { game, seats, mode: modes.length > 1 ? mode.name : undefined, map: name };
      samples.push(await sampleMap(browser, table, minutes));
    }
  }
  const most = (graphics: Graphics, figure: keyof GpuWork): number =>
    Math.max(...samples.map((each) => each[graphics][figure]));
  return [
    ...QUALITIES.map((graphics) => ({
      name: `${game}: most triangles on any map, ${graphics} quality`,
      value: most(graphics, 'triangles'),
      unit: '',
      atMost: MAX_TRIANGLES[graphics],
    })),
    {
      name: `${game}: most draw calls on any map`,
      value: most('high', 'drawCalls'),
      unit: '',
      ...(maxDrawCalls && { atMost: maxDrawCalls }),
    },
  ];
}

/** The product's figure, and its ratio to the release's. */
const compared = (
  name: string,
  [ours, theirs]: number[],
  unit: string,
  atMost?: number,
  maxRatio?: number,
): Figure[] => [
  { name, value: ours!, unit, ...(atMost && { atMost }) },
  { name: `  against ${RELEASE}`, value: ours! / theirs!, unit: 'times', ...(maxRatio && { atMost: maxRatio }) },
];

async function compare(
  browser: Browser,
  ports: number[],
  entry: (typeof GAMES)[number],
  graphics: Graphics,
): Promise<Figure[]> {
  const { game, maxDrawCalls } = entry;
  const { warming, round, rounds, garbage, gpu } = FRAMES;
  const isTimed = graphics === 'high';
  const seconds = (gpu + (isTimed ? warming + round * rounds + garbage : round)) / 60 + 1;
  const matches = await Promise.all(ports.map((port) => RecordedMatch.record(browser, port, entry, graphics, seconds)));
  async function inTurn<Result>(work: (match: RecordedMatch) => Promise<Result>): Promise<Result[]> {
    return [await work(matches[0]!), await work(matches[1]!)];
  }
  const figures: Figure[] = [];
  await inTurn((match) => match.time(isTimed ? warming : round));
  if (isTimed) {
    const times = [0, 0];
    for (let done = 0; done < rounds; done++) {
      for (const [at, time] of (await inTurn((match) => match.time(round))).entries()) times[at]! += time / rounds;
    }
    const kilobytes = await inTurn(async (match) => (await match.garbage(garbage)) / 1000);
    figures.push(
      ...compared(`${game}: script time a frame`, times, 'ms', undefined, 0.5),
      ...compared(`${game}: garbage a frame`, kilobytes, 'kB'),
    );
  }
  const work = await inTurn((match) => match.gpuWork(gpu));
  await inTurn((match) => match.close());
  const [triangles, drawCalls] = [work.map((each) => each.triangles), work.map((each) => each.drawCalls)];
  return [
    ...figures,
    ...compared(`${game}: most triangles in ten seconds, ${graphics} quality`, triangles, '', MAX_TRIANGLES[graphics]),
    ...(isTimed ? compared(`${game}: most draw calls in ten seconds`, drawCalls, '', maxDrawCalls) : []),
  ];
}

export async function measureFrames(): Promise<Figure[]> {
  const browser = await launchChromium();
  try {
    return await serveBoth(async (...ports) => {
      const figures: Figure[] = [];
      for (const entry of GAMES) {
        // A game of turns has no steady frames to record.
        if (entry.maxDrawCalls)
          for (const graphics of QUALITIES) figures.push(...(await compare(browser, ports, entry, graphics)));
        figures.push(...(await measureMaps(browser, entry)));
      }
      return figures;
    });
  } finally {
    await browser.close();
  }
}
