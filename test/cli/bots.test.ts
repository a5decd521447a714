// Modules and programs as bots, through the built commands.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { GAMES } from '../conformance/games.ts';
import { scratchFolder, soon } from '../support/processes.ts';
import { rumpus } from './rumpus.ts';

const folder = scratchFolder(afterAll);
const PIG = ['pig', '--game', 'examples/library/own-game.ts'];
let files = 0;

function written(extension, text) {
  const path = join(folder, `bot${++files}.${extension}`);
  writeFileSync(path, text);
  return path;
}

/** It notes its own id and that of a child which it leaves running in another process group. `onView` is Python. */
function python(onView) {
  const ids = written('ids', '');
  const path = written(
    'py',
    `import json, os, subprocess, sys, time
child = subprocess.Popen(['sleep', '600'], preexec_fn=os.setpgrp)
with open(${JSON.stringify(ids)}, 'a') as ids: ids.write(f'{os.getpid()} {child.pid} ')
def say(value): print(json.dumps(value), flush=True)
for line in sys.stdin:
    message = json.loads(line)
    if message['type'] == 'view':
        ${onView}`,
  );
  return { bot: `run:python3 ${path}`, ids: () => readFileSync(ids, 'utf8').split(' ').filter(Boolean) };
}

/** A process that has ended but has not been waited for is no longer running. */
const running = (ids) =>
  ids.filter((id) => existsSync(`/proc/${id}/stat`) && !/\) Z /.test(readFileSync(`/proc/${id}/stat`, 'utf8')));

async function arena(...words) {
  const { status, stdout, stderr } = await rumpus(['arena', ...words, '--json']);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

test.each([
  ['crashes', 'os._exit(3)', 'exited with status 3 before it answered.'],
  ['hangs', 'time.sleep(600)', 'did not answer within 1.5 s.'],
  ['floods lines', 'while True: sys.stdout.write(\'["bank"]\\n\')', 'wrote more than one line for a view'],
  ['floods one line', "while True: sys.stdout.write('x' * 9999)", 'wrote a line of more than 1,000,000 characters.'],
  ['prints a note', "print('hmm', flush=True)", 'wrote "hmm", which is not JSON.'],
  ['cheats', "say(['win'])", 'played an illegal move, "win": '],
])('a program that %s forfeits with the reason, the run goes on, and nothing is left', async (_, onView, reason) => {
  const { bot, ids } = python(onView);
  const limits = ['--start-seconds', reason.includes('within') ? '1.5' : '60'];
  const { entries, forfeits } = await arena(...PIG, bot, 'easy', 'hard', '--matches', '2', ...limits);
  expect(entries.map(({ played }) => played)).toEqual([4, 4, 4]);
  expect(entries.at(-1)).toMatchObject({ name: bot, wins: 0, forfeits: 4 });
  expect(forfeits[0].reason).toContain(reason);
  expect(ids()).not.toEqual([]);
  expect(running(ids())).toEqual([]);
});

test('a program gets the messages of the protocol, for one match after another', async () => {
  const log = written('log', '');
  const bot = written(
    'py',
    `import json, sys
for line in sys.stdin:
    with open(${JSON.stringify(log)}, 'a') as log: log.write(line)
    message = json.loads(line)
    if message['type'] == 'view': print(json.dumps(message['offers'][-1:]), flush=True)`,
  );
  await arena(...PIG, `run:python3 ${bot}`, 'hard', '--matches', '2', '--workers', '1');
  const messages = readFileSync(log, 'utf8').trim().split('\n').map(JSON.parse);
  expect(messages.map(({ type }) => type[0]).join('')).toMatch(/^sv+esv+e$/);
  const starts = messages.filter(({ type }) => type === 'start');
  expect(starts).toMatchObject(
    [0, 1].map((seat) => ({ protocol: 1, game: 'pig', seat, config: { tuning: { goal: 50 } } })),
  );
  expect(messages[1]).toMatchObject({ view: { pot: 0 }, offers: ['roll', 'bank'] });
  expect(messages.at(-1).outcome.winners).toEqual([0]);
});

test('what a program writes after a match costs it no other, and a module may follow it in the list', async () => {
  const program = written(
    'py',
    `import json, sys
for line in sys.stdin:
    kind = json.loads(line)['type']
    if kind != 'start': print('["bank"]' if kind == 'view' else 'Game over', flush=True)`,
  );
  const module = written('ts', 'export default { think: ({ pot }: { pot: number }) => [pot < 9 ? "roll" : "bank"] };');
  const { stdout } = await rumpus([
    'lab',
    ...PIG,
    '--bots',
    `run:python3 ${program},${module}`,
    '--matches',
    '4',
    '--workers',
    '1',
    '--json',
  ]);
  expect(JSON.parse(stdout).bots).toMatchObject([{ forfeits: 0 }, { level: module, winRate: 1, forfeits: 0 }]);
});

test('a program may exit after each match, and its command may hold commas', async () => {
  const script = `import sys,json\nfor line in sys.stdin:\n  kind=json.loads(line)['type']\n  if kind=='end': break\n  if kind=='view': print(json.dumps(['bank']),flush=True)`;
  const { stdout } = await rumpus([
    'lab',
    ...PIG,
    '--bots',
    `run:python3 -c "${script}",hard`,
    '--matches',
    '6',
    '--workers',
    '1',
    '--json',
  ]);
  expect(JSON.parse(stdout).bots).toMatchObject([{ forfeits: 0 }, { level: 'hard', winRate: 1 }]);
});

test.each(GAMES)(
  'a module that hands on to the normal bots of $id plays their very matches',
  async ({ id, claims, playable }) => {
    const bot = written(
      'mjs',
      `import { bots } from 'rumpus-arcade/games/${id}'; console.log('noise'); export default bots;`,
    );
    const settings = Object.entries(claims.quick).flatMap(([key, value]) => ['--set', `${key}=${value}`]);
    const players = ['--players', `${Math.max(2, playable.game.players.min)}`];
    const play = (bots) =>
      rumpus([
        'lab',
        id,
        '--bots',
        bots,
        '--matches',
        '1',
        '--start-seconds',
        '60',
        '--move-seconds',
        '60',
        ...players,
        ...settings,
        '--json',
      ]);
    const [own, outside] = await Promise.all([play('normal'), play(bot)]);
    expect(JSON.parse(outside.stdout)).toMatchObject({
      bots: [{ forfeits: 0 }],
      digest: JSON.parse(own.stdout).digest,
    });
    expect(outside.stderr).toContain('noise');
  },
);

test.each([
  ['export default { think() { for (;;); } }', 'did not answer within 5 s.'],
  ['export default { think: () => process.exit(0) }', 'exited with status 0'],
  ['export default { think(_, { config }) { config.tuning.goal = 1; } }', 'threw TypeError'],
])('the module `%s` forfeits', async (text, reason) => {
  const { forfeits } = await arena(...PIG, written('mjs', text), 'easy', '--matches', '1', '--start-seconds', '5');
  expect(forfeits[0].reason).toContain(reason);
});

test.each([
  [() => './nothing.mjs', './nothing.mjs: there is no such file.'],
  [() => 'hrad', 'There is no bot "hrad". Name one of easy, normal, hard, idle, random, a module'],
  [() => 'run:', 'run: needs a command'],
  [() => written('mjs', 'export default {'), '.mjs:1:17: Expected identifier'],
  [() => written('mjs', 'export default { create() {} }'), 'has no default export with think(view, brief)'],
])('a bot that cannot play at all gets one line: %#', async (bot, message) => {
  const { status, stdout, stderr } = await rumpus(['arena', ...PIG, bot(), 'easy']);
  expect([status, stdout, stderr.trim().split('\n').length]).toEqual([2, '', 1]);
  expect(stderr).toContain(message);
});

test('replays and the report name each bot, say why one forfeited, and keep its text as text', async () => {
  const { bot } = python("say(['<script>'])");
  const [replays, report] = [join(folder, 'replays'), join(folder, 'report.html')];
  await arena(...PIG, bot, 'hard', '--matches', '2', '--record', replays, '--report', report);
  expect(readdirSync(replays)).toEqual(['pig-1-1v2.rumpus', 'pig-2-1v2.rumpus']);
  const about = (command) => rumpus(['replay', command, join(replays, 'pig-2-1v2.rumpus'), ...PIG.slice(1)]);
  const { stdout } = await about('info');
  expect(stdout).toContain(`${bot} (bot)`);
  expect(stdout).toContain(`${bot} forfeits: it played an illegal move`);
  expect((await about('verify')).status).toBe(0);
  const html = readFileSync(report, 'utf8');
  expect([html.includes('&#60;script&#62;'), html.includes('<script'), html.includes('Cross table')]).toEqual([
    true,
    false,
    true,
  ]);
});

test.each(['SIGINT', 'SIGKILL'])('a run that is cut off by %s leaves no process, and is resumed', async (signal) => {
  const gate = join(folder, `gate-${signal}`);
  const views = written('views', '');
  const { bot, ids } = python(
    `open('${views}', 'a').write('.'); time.sleep(600 if os.path.getsize('${views}') > 150 and not os.path.exists('${gate}') else 0); say(['roll' if message['view']['pot'] < 15 else 'bank'])`,
  );
  const words = [
    'dist/cli/main.js',
    'arena',
    ...PIG,
    bot,
    'hard',
    '--matches',
    '40',
    '--workers',
    '1',
    '--move-seconds',
    '600',
    '--json',
  ];
  const home = scratchFolder(onTestFinished);
  async function run(more, meanwhile) {
    const child = spawn(process.execPath, [...words, ...more], { env: { ...process.env, HOME: home } });
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr']) child[name].on('data', (text) => (output[name] += text));
    await Promise.all([once(child, 'close'), meanwhile?.(child)]);
    return { ...output, status: child.exitCode };
  }
  const journals = () =>
    readdirSync(join(home, '.rumpus-arena')).map((name) => readFileSync(join(home, '.rumpus-arena', name), 'utf8'));
  const cut = await run([], async (child) => {
    await soon(() => readFileSync(views).length > 150 && journals()[0].length > 0).toBe(true);
    child.kill(signal);
  });
  await soon(() => running(ids())).toEqual([]);
  expect(cut.stderr.includes('--resume')).toBe(signal === 'SIGINT');

  writeFileSync(gate, '');
  const resumed = await run(['--resume']);
  expect(resumed.stderr).toMatch(/^Resuming after [1-9]\d* matches/);
  expect([resumed.status, journals()]).toEqual([0, []]);
  expect(resumed.stdout).toBe((await run([])).stdout);
});

test('the bots in the examples and in the guide play, and beat a bot that does nothing', async () => {
  const guide = /```python\n(.*?)```/s.exec(readFileSync('docs/bots.md', 'utf8'))[1];
  expect(guide.trim().split('\n').length).toBeLessThan(10);
  const limits = ['--matches', '2', '--start-seconds', '60'];
  const [board, chase] = await Promise.all([
    arena(
      'king-of-the-apocalypse',
      'run:python3 examples/bots/walker.py',
      `run:python3 ${written('py', guide)}`,
      'idle',
      ...limits,
    ),
    arena('crown-chase', 'examples/bots/charger.ts', 'idle', '--players', '2', '--set', 'matchSeconds=20', ...limits),
  ]);
  expect([board.forfeits, chase.forfeits]).toEqual([[], []]);
  expect([board.entries[0].name, chase.entries[0].name]).toEqual([
    'run:python3 examples/bots/walker.py',
    'examples/bots/charger.ts',
  ]);
  expect([board.entries[0].wins > 0, chase.entries[0].wins]).toEqual([true, 2]);
});
