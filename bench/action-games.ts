// Whether Snow Wars and Crown Chase hold up, by the built commands: what each buff is worth, whether teams are even, and
// whether a cheap strategy breaks a map.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { crownChase } from '../games/crown-chase/rules/game.ts';
import { snowWars } from '../games/snow-wars/rules/game.ts';
import type { Ablation } from '../src/lab/ablation.ts';
import type { Rate } from '../src/lab/figures.ts';
import type { Probe } from '../src/lab/probe/probe.ts';
import type { Interval } from '../src/lab/statistics.ts';
import type { Figure } from './figure.ts';

/** No map or bot was tuned on it. */
const SEED = 2027;
const MATCHES = { buff: 80, teams: 400, 'free-for-all': 80, easy: 20 };

interface Lab {
  sides: Rate[];
  bots: (Rate & { level: string })[];
  stalemateRate: number;
  stalemateInterval: Interval;
}

/** A probe that breaks a map exits with an error, and still prints its answer. */
function rumpus<Answer>(command: string, ...more: string[]): Answer {
  const flags = ['dist/cli/main.js', ...command.split(' '), ...more, '--seed', `${SEED}`, '--json'];
  const { stdout, stderr } = spawnSync(process.execPath, flags, { encoding: 'utf8', maxBuffer: 1 << 26 });
  if (!stdout) throw new Error(stderr);
  return JSON.parse(stdout);
}

const percent = (name: string, share: number, [low, high]: Interval): Figure => ({
  name: `${name} (${(low * 100).toFixed(1)} to ${(high * 100).toFixed(1)})`,
  value: share * 100,
  unit: '%',
});

function probed(game: string, mode: string, map: string): Figure[] {
  const folder = mkdtempSync(join(tmpdir(), 'rumpus-probe-'));
  try {
    const { exploits, played } = rumpus<Probe>(`map probe ${game} ${map} --mode ${mode}`, '--record', folder);
    return [{ name: `${map}: ways to break it, in ${played} matches`, value: exploits.length, unit: '', atMost: 0 }];
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function buffs(): Figure[] {
  const { ablation } = rumpus<Ablation>(`lab snow-wars --ablate buffs --matches ${MATCHES.buff}`);
  const intervalOf = (buff: string): Interval => ablation.find(({ id }) => id === buff)!.interval;
  const gap = intervalOf('infiniteHealth')[0] - intervalOf('infiniteAmmo')[1];
  return [
    ...ablation.map(({ name, worth, interval: [low, high] }) => ({
      name: `${name}: low end of its worth of ${worth.toFixed(1)} (${low.toFixed(1)} to ${high.toFixed(1)})`,
      ...{ value: low, unit: 'kills', atLeast: 0 },
    })),
    {
      name: 'From the high end of infinite ammo to the low end of infinite health',
      value: gap,
      unit: 'kills',
      atLeast: 0,
    },
  ];
}

function balance(mode: string, map: string): Figure[] {
  const hasTeams = mode === 'team-deathmatch';
  const matches = hasTeams ? MATCHES.teams : MATCHES['free-for-all'];
  const lab = rumpus<Lab>(`lab snow-wars --mode ${mode} --map ${map} --matches ${matches}`);
  const { winRate, interval } = lab.sides[0]!;
  return [
    ...(hasTeams ? [{ ...percent(`${map}: Bobbles win`, winRate, interval), atLeast: 45, atMost: 55 }] : []),
    { ...percent(`${map}: stalemates`, lab.stalemateRate, lab.stalemateInterval), atMost: 5 },
  ];
}

/** Easy bots play to win, and are no match for normal ones. */
function easyAgainst(game: string, other: 'idle' | 'normal'): Figure {
  const { bots } = rumpus<Lab>(`lab ${game} --bots easy,${other} --matches ${MATCHES.easy}`);
  const { winRate, interval } = bots.find(({ level }) => level === 'easy')!;
  return {
    ...percent(`${game}: easy beats ${other}`, winRate, interval),
    ...(other === 'idle' ? { atLeast: 90 } : { atMost: 20 }),
  };
}

export async function measureActionGames(): Promise<Figure[]> {
  const games = [snowWars, crownChase];
  return [
    ...buffs(),
    ...games.flatMap(({ id, modes }) => modes.flatMap((mode) => mode.maps.flatMap((map) => probed(id, mode.id, map)))),
    ...snowWars.modes.flatMap(({ id, maps }) => maps.flatMap((map) => balance(id, map))),
    ...games.flatMap(({ id }) => [easyAgainst(id, 'idle'), easyAgainst(id, 'normal')]),
  ];
}
