// How many decisions a second a Python bot makes, when it answers at once.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Figure } from './figure.ts';

/** It parses each view, and at its end writes how many it answered, and in how many seconds. */
const BOT = `import json, sys, time
count, first, last = 0, None, None
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "view":
        print(json.dumps(message["offers"][-1:] if "offers" in message else {}), flush=True)
        count, last = count + 1, time.perf_counter()
        first = first or last
json.dump([count, last - first], open(sys.argv[1], "w"))`;

const RUNS: Record<string, string> = {
  'Crown Chase': 'crown-chase --players 2 --matches 10',
  'Snow Wars': 'snow-wars --players 2 --matches 4',
  'King of the Apocalypse': 'king-of-the-apocalypse --matches 300',
  'Zombie Attack!': 'zombie-attack --players 2 --matches 1000',
};

export async function measurePrograms(): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'rumpus-'));
  const [bot, result] = [join(folder, 'bot.py'), join(folder, 'result.json')];
  writeFileSync(bot, BOT);
  try {
    return Object.entries(RUNS).map(([name, flags]) => {
      const words = ['lab', ...flags.split(' '), '--workers', '1', '--bots', `run:python3 ${bot} ${result},idle`];
      execFileSync(process.execPath, ['dist/cli/main.js', ...words], { stdio: 'pipe' });
      const [count, seconds] = JSON.parse(readFileSync(result, 'utf8')) as [number, number];
      return { name: `${name}: a Python bot`, value: count / seconds, unit: 'decisions/s', atLeast: 2000 };
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
