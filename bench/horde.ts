// Shelter's horde on the town map: how its cost grows from 500 zombies to 5,000, and what Yuka needs for as many.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { configure } from '../dist/engine/settings.js';
import { TICKS_PER_SECOND } from '../dist/games/shelter/rules/clock.js';
import { shelter } from '../dist/games/shelter/rules/game.js';
import type { Config, State } from '../dist/games/shelter/rules/state.js';
import { GAP_METRES } from '../games/shelter/rules/zombies/horde.ts';
import { cpuMs } from './clock.ts';
import type { Figure } from './figure.ts';
import { yukaCrowd } from './yuka/crowd.ts';

const SIZES = [500, 5000];
const SECONDS = 60;
const ROUNDS = 3;
const YUKA_CELLS = [6, 9, 13, 20, 30];
const YUKA_TICKS = 15;
const KEPT_RUNS = 6;

const kept: State[] = [];

/** Nobody dies of a grab, so that the hunts and sieges go on to the end. */
const configOf = (size: number): Config =>
  configure<Config>(shelter, {
    mode: 'escape',
    tuning: { horde: { start: size, max: size }, grab: { damage: 0, damagePerSecond: 0 } },
  });

function playOut(config: Config, seconds = SECONDS): State {
  const state = shelter.setup(config, 1);
  while (state.tick < seconds * TICKS_PER_SECOND) {
    shelter.step(state, [shelter.idle], config);
    if (state.tick % 2 === 0) shelter.view(state, 0, config);
  }
  return state;
}

function msPerCall(work: () => unknown, calls: number): number {
  const start = cpuMs();
  for (let call = 0; call < calls; call++) work();
  return (cpuMs() - start) / calls;
}

function heapBytes(): number {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  return process.memoryUsage().heapUsed;
}

/** What each further run adds to the heap. The town and its paths are shared by all runs, whatever their size. */
function megabytesOf(config: Config): number {
  kept.push(playOut(config, 10));
  const before = heapBytes();
  for (let run = 0; run < KEPT_RUNS; run++) kept.push(playOut(config, 10));
  const grown = heapBytes() - before;
  return grown / KEPT_RUNS / 1e6;
}

/** Yuka's agents start where ours are half way through, and seek the same places. It gets its best size of cell. */
function yukaTimer(config: Config): () => number {
  const walkers = playOut(config, SECONDS / 2).zombies.map(({ x, z, plan, step, pace }) => {
    return { x, z, goal: plan?.steps[step] ?? { x, z }, speed: pace || 1 };
  });
  function msWith(cell: number): number {
    const tick = yukaCrowd(walkers, config.map, GAP_METRES, cell);
    msPerCall(tick, YUKA_TICKS);
    return msPerCall(tick, (YUKA_TICKS * SIZES[1]!) / walkers.length);
  }
  const times = YUKA_CELLS.map(msWith);
  return () => msWith(YUKA_CELLS[times.indexOf(Math.min(...times))]!);
}

export async function measureHorde(): Promise<Figure[]> {
  const configs = SIZES.map(configOf);
  const timers = configs.flatMap((config) => [
    () => msPerCall(() => playOut(config), 1) / (SECONDS * TICKS_PER_SECOND),
    yukaTimer(config),
  ]);
  // They take turns, so that a busy moment slows all alike.
  const rounds = Array.from({ length: ROUNDS }, () => timers.map((timer) => timer()));
  const least = (timer: number): number => Math.min(...rounds.map((round) => round[timer]!));
  const sizes = configs.map((config, at) => ({
    title: `Horde of ${SIZES[at]}`,
    ms: least(at * 2),
    peerMs: least(at * 2 + 1),
    megabytes: megabytesOf(config),
    atMost: at === SIZES.length - 1 ? 0.2 : undefined,
    ratio: { atMost: at === 0 ? 0.5 : 1.1 },
  }));
  kept.length = 0;
  const [small, large] = [sizes[0]!, sizes[1]!];
  return [
    ...sizes.flatMap(({ title, ms, megabytes, peerMs, atMost, ratio }) => [
      { name: `${title}: a tick`, value: ms, unit: 'ms', ratio },
      { name: `${title}: memory`, value: megabytes, unit: 'MB', ratio: { atMost: 1.1 } },
      { name: `${title}: a tick of Yuka`, value: peerMs, unit: 'ms' },
      { name: `${title}: ours against Yuka's`, value: ms / peerMs, unit: 'x the time', atMost },
    ]),
    { name: 'Ten times the horde', value: large.ms / small.ms, unit: 'x the time', atMost: 13 },
    { name: 'Ten times the horde', value: large.megabytes / small.megabytes, unit: 'x the memory', atMost: 13 },
    { name: `${large.title}, on one core`, value: 1000 / TICKS_PER_SECOND / large.ms, unit: 'x real time', atLeast: 3 },
  ];
}
