// How the built `rumpus lab` scales: with a second worker, and with ten times the matches or points. And how long a probe takes.
import { execFileSync } from 'node:child_process';
import { kingOfTheApocalypse } from '../games/king-of-the-apocalypse/rules/game.ts';
import type { Figure } from './figure.ts';

/** Enough that starting a worker and compiling its code, about 4 s of CPU, does not hide what it adds. */
const MATCHES = 240;
const SCALING = ['lab', 'crown-chase', '--matches', String(MATCHES)];
/** Short matches, but not so short that the first run ends before the heaps have grown to their working size. */
const MEMORY = ['lab', 'crown-chase', '--set', 'matchSeconds=30', '--set', 'countdownSeconds=0', '--workers', '2'];

/** Worker threads share the process, so its peak covers them. They run this too, and must stay quiet. */
const TELL_PEAK = `import { isMainThread } from 'node:worker_threads';
if (isMainThread) process.on('exit', () => console.log(process.resourceUsage().maxRSS));`;

function run(...flags: string[]): { seconds: number; megabytes: number } {
  const probe = `data:text/javascript,${encodeURIComponent(TELL_PEAK)}`;
  const start = performance.now();
  const output = execFileSync(process.execPath, ['--import', probe, 'dist/cli/main.js', ...flags], {
    encoding: 'utf8',
    stdio: 'pipe',
  });
  return { seconds: (performance.now() - start) / 1000, megabytes: Number(output.trim().split('\n').at(-1)) / 1024 };
}

export async function measureLab(): Promise<Figure[]> {
  const [one, two] = ['1', '2'].map((workers) => MATCHES / run(...SCALING, '--workers', workers).seconds) as [
    number,
    number,
  ];
  const [few, many] = ['1000', '10000'].map((matches) => run(...MEMORY, '--matches', matches).megabytes) as [
    number,
    number,
  ];
  return [
    { name: 'Lab: Crown Chase on one worker', value: one, unit: 'matches/s' },
    { name: 'Lab: on two workers', value: two, unit: 'matches/s' },
    { name: 'Lab: two workers against one', value: two / one, unit: 'x', atLeast: 1.7 },
    { name: 'Lab: peak memory over 1,000 matches', value: few, unit: 'MB' },
    { name: 'Lab: peak memory over 10,000 matches', value: many, unit: 'MB' },
    { name: 'Lab: 10,000 matches against 1,000', value: many / few, unit: 'x', atMost: 1.15 },
  ];
}

export async function measureSweeps(): Promise<Figure[]> {
  const sweepOf = (points: number): string =>
    `holderSpeedFactor=${Array.from({ length: points }, (_, at) => 1 + at / 1000)}`;
  const [short, long] = [10, 100].map(
    (points) => run(...MEMORY, '--sweep', sweepOf(points), '--matches', '100').megabytes,
  ) as [number, number];
  return [
    { name: 'Lab: peak memory of a sweep of 100 points', value: long, unit: 'MB' },
    { name: 'Lab: against one of 10 points', value: long / short, unit: 'x', atMost: 1.15 },
  ];
}

export async function measureProbes(): Promise<Figure[]> {
  return kingOfTheApocalypse.modes[0]!.maps.map((map) => ({
    name: `Probe of the board ${map}, on two workers`,
    value: run('map', 'probe', kingOfTheApocalypse.id, map, '--workers', '2').seconds,
    unit: 's',
    atMost: 60,
  }));
}
