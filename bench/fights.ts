// Whether a fight costs in proportion to its size, and whether `rumpus odds` keeps its limits on the worst scenarios.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fight } from '../games/zombie-attack/rules/combat/fight.ts';
import type { Person, Scenario, ZombieGroup } from '../games/zombie-attack/rules/combat/scenario.ts';
import { writeScenario } from '../games/zombie-attack/tools/scenario-file.ts';
import { cpuMs } from './clock.ts';
import type { Figure } from './figure.ts';

const ROUNDS = 7;

/** Nobody is quite like his neighbour, so that the odds can merge as few states as possible. */
const crowd = (count: number, evasion: number, strength: number, uses: number): Person[] =>
  Array.from({ length: count }, (_, at) => ({
    name: `Person ${at + 1}`,
    evasion: evasion - (at % 4),
    leftStrength: 0,
    rightStrength: strength,
    weapons: [uses - (at % 3), Math.ceil(uses / 2)].map((left) => ({
      type: 'club',
      strengthRequired: 0,
      damageBonus: 1,
      uses: left,
    })),
  }));

function against(people: Person[], count: number, health: number, maxAttack: number): Scenario {
  const zombies: ZombieGroup[] = [{ count, health, maxAttack }];
  return { people, zombies, turned: { health, maxAttack }, rules: { firstStrike: 'zombie', winner: 'back' } };
}

const EXACT = {
  '4 v 6 of health 30': against(crowd(4, 9, 6, 5), 6, 30, 10),
  '4 weak v 6 of health 30': against(crowd(4, 99, 1, 25), 6, 30, 100),
};

const WORST = {
  '12 v 20': against(crowd(12, 19, 6, 5), 20, 30, 20),
  '200 v 200': against(crowd(200, 19, 3, 5), 200, 30, 20),
  '5,000 v 5,000': against(crowd(5000, 19, 3, 5), 5000, 30, 20),
  '9,999 v 1': against(crowd(9999, 5, 1, 3), 1, 30, 20),
  '2 v 2, all numbers 10,000': against(crowd(2, 9999, 1, 10_000), 2, 10_000, 10_000),
  '5,000 v 5,000, all 10,000': against(crowd(5000, 9999, 1, 10_000), 5000, 10_000, 10_000),
  '1 unbiteable v 9,999 of 10,000': against(crowd(1, 10_000, 1, 10_000), 9999, 10_000, 10),
  '1 v 9,999, all 10,000': against(crowd(1, 9999, 1, 10_000), 9999, 10_000, 10_000),
};

/** Tells fights of 100,000 fighters in all, and gives the time of one. */
function secondsForFight(fighters: number): number {
  const scenario = against(crowd(fighters / 2, 19, 6, 5), fighters / 2, 30, 20);
  const fights = 100_000 / fighters;
  const start = cpuMs();
  for (let seed = 0; seed < fights; seed++) for (const _ of fight(scenario, seed));
  return (cpuMs() - start) / 1000 / fights;
}

/** The sizes take turns, so that a busy moment slows them all alike. */
function leastSeconds(sizes: number[]): number[] {
  const rounds = Array.from({ length: ROUNDS }, () => sizes.map(secondsForFight));
  return sizes.map((_, at) => Math.min(...rounds.map((round) => round[at]!)));
}

const REPORT_USAGE =
  'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

/** The whole command, with Node's start and the reading of the file. */
function costOfOdds(scenario: Scenario, file: string): { method: string; seconds: number; megabytes: number } {
  writeFileSync(file, writeScenario(scenario));
  const command = ['--import', REPORT_USAGE, 'dist/cli/main.js', 'odds', file, '--json'];
  const { stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.trim().split('\n').at(-1)!);
  const method = stdout ? JSON.parse(stdout).method : 'refused';
  return { method, seconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1000 };
}

export async function measureFights(): Promise<Figure[]> {
  const [small, medium, large] = leastSeconds([100, 1000, 10_000]) as [number, number, number];
  const figures: Figure[] = [
    { name: 'A fight of 1,000 against one of 100', value: medium / small, unit: 'x the time', atMost: 15 },
    { name: 'A fight of 10,000 against one of 1,000', value: large / medium, unit: 'x the time', atMost: 15 },
  ];
  const folder = mkdtempSync(join(tmpdir(), 'rumpus-odds-'));
  function measure(title: string, scenario: Scenario, atMost: number): string {
    const { method, seconds, megabytes } = costOfOdds(scenario, join(folder, 'scenario.json'));
    const name = `Odds, ${title}: ${method}`;
    figures.push({ name, value: seconds, unit: 's', atMost }, { name, value: megabytes, unit: 'MB', atMost: 500 });
    return method;
  }
  const methods = Object.entries(EXACT).map(([title, scenario]) => measure(title, scenario, 1.5));
  figures.push({
    name: 'Of those, not exact',
    value: methods.filter((method) => method !== 'exact').length,
    unit: '',
    atMost: 0,
  });
  for (const [title, scenario] of Object.entries(WORST)) measure(title, scenario, 5);
  measure('1 v 10,000', against(crowd(1, 9, 6, 5), 10_000, 30, 10), 1);
  rmSync(folder, { recursive: true });
  return figures;
}
