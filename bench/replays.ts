// How large the replay of each game's default match is, what it costs to make, and how long the slowest seek takes.
// The product's build and the release's take turns in one process.
import { pathToFileURL } from 'node:url';
import type { Playable } from '../src/registry/registry.ts';
import type { MatchLog } from '../src/replay/log.ts';
import { manifests } from '../test/support/games.ts';
import { cpuMs } from './clock.ts';
import type { Figure } from './figure.ts';
import { ROOT, releaseFolder } from './release.ts';

const SEEDS = [1, 2, 3];
const ROUNDS = 5;
const STEPS_PER_PAGE = 120;

type Build = Awaited<ReturnType<typeof loadBuild>>;

async function loadBuild(folder: string) {
  const load = (path: string) => import(pathToFileURL(`${folder}/dist/${path}.js`).href);
  const isProduct = folder === ROOT;
  const sources = [pathToFileURL(`${ROOT}/dist/games/index.js`).href];
  const { loadPlayable } = isProduct
    ? await (await load('registry/registry')).loadRegistry(sources)
    : await load('catalog/catalog');
  return {
    loadPlayable,
    configure: (await load(isProduct ? 'engine/settings' : 'sim/settings')).configure,
    openMatch: (await load('table/kinds')).openMatch,
    makeReplay: (await load('replay/make')).makeReplay,
    readReplay: (await load('replay/read')).readReplay,
    Playback: isProduct ? (await load('replay/playback')).Playback : (await load('replay/reel')).Reel,
  };
}

function logOf({ configure, openMatch }: Build, playable: Playable, seed: number): MatchLog {
  const config = configure(playable.game, {});
  const levels = Array(config.players).fill('normal');
  const match = openMatch(playable, { config, seed, levels });
  const journal = match.record();
  const pages = [];
  for (let step = 1; !match.outcome; step++) {
    match.step();
    if (step % STEPS_PER_PAGE === 0 || match.outcome) pages.push(journal.turnPage());
  }
  const players = levels.map((level) => ({ name: 'Bot', isBot: true, level }));
  return { game: playable.game.id, mapName: '', config, seed, players, pages, hash: match.hash() };
}

/** Each call of the result does the work again, and gives its least time so far. `prepare` itself is not timed. */
function timerOf(prepare: () => () => unknown): () => number {
  let least = Number.POSITIVE_INFINITY;
  return () => {
    const work = prepare();
    const start = cpuMs();
    work();
    least = Math.min(least, cpuMs() - start);
    return least;
  };
}

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);

/** Gives a function that plays a round, and returns the figures so far. */
async function roundsOf(build: Build, id: string) {
  const { makeReplay, readReplay, Playback } = build;
  const playable: Playable = await build.loadPlayable(id);
  const { game } = playable;
  const logs = SEEDS.map((seed) => logOf(build, playable, seed));
  const files: Uint8Array[] = logs.map((log) => makeReplay(game, log));
  const replays = files.map((bytes) => readReplay(bytes, id));
  const makings = logs.map((log) => timerOf(() => () => makeReplay(game, log)));
  // The last frame of a block is the furthest from a keyframe. Each seek starts with nothing unpacked.
  const seeks = replays.flatMap((replay) =>
    replay.blocks.map((_: unknown, block: number) =>
      timerOf(() => {
        const playback = new Playback(replay, game);
        return () => playback.viewAt(Math.min((block + 1) * replay.header.framesPerBlock, playback.frameCount) - 1, 0);
      }),
    ),
  );
  // The two builds' matches differ in length, so they are compared for a minute of play, or for a hundred moves.
  const lengths =
    sum(replays.map(({ header }) => header.steps)) / (game.clock === 'turns' ? 100 : game.clock.ticksPerSecond * 60);
  const kilobytes = files.map(({ length }) => length / 1000);
  return () => {
    const times = makings.map((time) => time());
    const seekTimes = seeks.map((time) => time()).toSorted((a, b) => a - b);
    return {
      largest: Math.max(...kilobytes),
      longest: Math.max(...times),
      size: sum(kilobytes) / lengths,
      making: sum(times) / lengths,
      seek: seekTimes[seekTimes.length >> 1]!,
      slowestSeek: seekTimes.at(-1)!,
    };
  };
}

export async function measureReplays(): Promise<Figure[]> {
  const builds = [await loadBuild(ROOT), await loadBuild(releaseFolder())];
  const figures: Figure[] = [];
  for (const { id, name, loadRules } of manifests) {
    const sides = await Promise.all(builds.map((build) => roundsOf(build, id)));
    const [ours, theirs] = Array.from({ length: ROUNDS }, () => sides.map((playRound) => playRound())).at(-1)!;
    const both = (key: 'size' | 'making' | 'seek') => ({ value: ours![key], released: theirs![key] });
    const isOfTurns = (await loadRules()).clock === 'turns';
    const length = isOfTurns ? 'a hundred moves' : 'a minute';
    figures.push(
      { name: `${name}: largest replay of a default match`, value: ours!.largest, unit: 'kB', atMost: 2000 },
      { name: `${name}: longest time to make one`, value: ours!.longest, unit: 'ms' },
      { name: `${name}: size of ${length}`, ...both('size'), unit: 'kB', ratio: { atMost: 1.1 } },
      { name: `${name}: making ${length}`, ...both('making'), unit: 'ms', ratio: { atMost: isOfTurns ? 1.1 : 0.25 } },
      { name: `${name}: slowest seek`, value: ours!.slowestSeek, unit: 'ms', atMost: 100 },
      { name: `${name}: median seek`, ...both('seek'), unit: 'ms', ratio: { atMost: 1.1 } },
    );
  }
  return figures;
}
