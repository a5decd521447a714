// How much faster than real time a match of bots plays on one core, by the built `rumpus lab`.
import { execFileSync } from 'node:child_process';
import type { Figure } from './figure.ts';

function timesRealTime(...flags: string[]): number {
  const command = ['dist/cli/main.js', 'lab', ...flags, '--workers', '1', '--json'];
  const { speed } = JSON.parse(execFileSync(process.execPath, command, { encoding: 'utf8', stdio: 'pipe' }));
  return speed.simulatedSeconds / speed.cpuSeconds;
}

export async function measureSpeed(): Promise<Figure[]> {
  const crownChase = ['normal', 'hard'].map((level) => ({
    name: `Crown Chase: four ${level} bots, on one core`,
    value: timesRealTime('crown-chase', '--bots', level, '--matches', '20'),
    unit: 'x real time',
    atLeast: 300,
    ratio: { atLeast: 2 },
  }));
  const snowWars = ['team-deathmatch', 'free-for-all'].map((mode) => ({
    name: `Snow Wars: thirty-two bots in ${mode}, on one core`,
    value: timesRealTime('snow-wars', '--mode', mode, '--players', '32', '--matches', '5'),
    unit: 'x real time',
    atLeast: 40,
    ratio: { atLeast: 2 },
  }));
  return [...crownChase, ...snowWars];
}
