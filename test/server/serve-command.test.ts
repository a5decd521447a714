import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { renderUnicodeCompact } from 'uqr';
import { afterAll, expect, test } from 'vitest';
import { greeting } from '../../src/cli/serve.ts';
import { createRoom } from '../../src/client/online.ts';
import { Program, soon } from '../support/processes.ts';

const folder = mkdtempSync(join(tmpdir(), 'rumpus-'));
afterAll(() => rmSync(folder, { recursive: true }));

const COMMAND = ['dist/cli/main.js', 'serve', '--host', '127.0.0.1', '--data', folder];
const failureOf = (...flags) => {
  const { status, stderr } = spawnSync(process.execPath, [...COMMAND, ...flags], { encoding: 'utf8', timeout: 60_000 });
  return { status, stderr: stderr.trim() };
};

test('with no command, rumpus serves where its environment says, and stops cleanly', async () => {
  const data = join(folder, 'new', 'data');
  const env = { ...process.env, RUMPUS_HOST: '127.0.0.1', RUMPUS_PORT: '0', RUMPUS_DATA: data, RUMPUS_MOST_ROOMS: '1' };
  const child = spawn(process.execPath, [COMMAND[0]], { env });
  try {
    const [address] = String(await once(child.stdout, 'data')).match(/http:\S+/);
    const { build } = await (await fetch(`${address}/healthz`)).json();
    await createRoom({ origin: address, build });
    await expect(createRoom({ origin: address, build })).rejects.toThrow('full just now');
    expect(existsSync(join(data, 'rumpus.log'))).toBe(true);
  } finally {
    child.kill('SIGTERM');
  }
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('a server whose terminal is closed stops as cleanly as at Ctrl+C', async () => {
  const data = join(folder, 'terminal');
  const status = join(folder, 'status');
  const serve = `'${process.execPath}' ${COMMAND[0]} --host 127.0.0.1 --port 0 --verbose yes --data '${data}'`;
  // `script` is the terminal. The shell in it passes the hang-up on, as a login shell does, and stays for the status.
  const line = `${serve} & trap "kill -HUP $!" HUP; wait $!; wait $!; echo $? > '${status}'`;
  const terminal = new Program('script', ['-qc', line, '/dev/null'], /Ctrl\+C/, {
    env: { ...process.env, SHELL: '/bin/sh' },
  });
  await (await terminal.start()).stop('SIGKILL');
  await soon(() => readFileSync(status, 'utf8')).toBe('0\n');
  expect(readFileSync(join(data, 'rumpus.log'), 'utf8')).toContain('server stopped');
});

test('a port in use gets one plain line', async () => {
  const squatter = createServer().listen(0, '127.0.0.1');
  await once(squatter, 'listening');
  const { port } = squatter.address();
  const failure = failureOf('--port', `${port}`);
  squatter.close();
  expect(failure).toEqual({ status: 2, stderr: expect.stringMatching(`^.*Port ${port} is already in use.*--port.*$`) });
});

test('an unknown command, a bad port, and a data folder that cannot be written, are named', () => {
  expect(failureOf('gmes')).toEqual({ status: 2, stderr: expect.stringContaining('no command "gmes"') });
  expect(failureOf('--port', 'eighty')).toEqual({ status: 2, stderr: expect.stringContaining('A port is 0 to 65535') });
  writeFileSync(join(folder, 'file'), '');
  expect(failureOf('--data', join(folder, 'file'))).toEqual({
    status: 2,
    stderr: expect.stringContaining('cannot write'),
  });
});

test("the greeting gives the home network's address and its QR code", () => {
  const text = greeting({ here: 'http://localhost:7867', guests: 'http://10.0.0.8:7867' });
  expect(text).toMatch(/http:\/\/localhost:7867.*http:\/\/10\.0\.0\.8:7867/s);
  for (const row of renderUnicodeCompact('http://10.0.0.8:7867', { border: 2 }).split('\n'))
    expect(text).toContain(row);
  expect(greeting({ here: 'http://127.0.0.1:7867' })).toContain('No other device can reach it');
});
