// The release that figures are compared with. It is taken from git, and is installed and built the first time that it is wanted.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export const RELEASE = 'fca8caf';
export const ROOT = fileURLToPath(new URL('..', import.meta.url));

export function releaseFolder(): string {
  const folder = join(ROOT, '.release', RELEASE);
  if (!existsSync(join(folder, 'scripts', 'ready.js'))) {
    const archive = execFileSync('git', ['archive', RELEASE], { cwd: ROOT, maxBuffer: 2 ** 30 });
    mkdirSync(folder, { recursive: true });
    execFileSync('tar', ['-x'], { cwd: folder, input: archive });
  }
  execFileSync(process.execPath, ['scripts/ready.js'], { cwd: folder, stdio: ['ignore', 2, 2] });
  return folder;
}

/** Runs the `rumpus serve` that is built in `folder`, on loopback and with no data, for as long as `work` takes. */
async function serve<Result>(folder: string, work: (port: number) => Promise<Result>): Promise<Result> {
  const data = mkdtempSync(join(tmpdir(), 'rumpus-'));
  const flags = ['--host', '127.0.0.1', '--port', '0', '--data', data, '--most-load', '200'];
  const child = spawn(process.execPath, ['dist/cli/main.js', 'serve', ...flags], {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(child, 'exit');
  try {
    for await (const line of createInterface(child.stdout)) {
      const port = /http:\/\/[\w.]+:(\d+)/.exec(line)?.[1];
      if (port) return await work(Number(port));
    }
    throw new Error(`The server in ${folder} did not start.`);
  } finally {
    child.kill('SIGKILL');
    await ended;
    rmSync(data, { recursive: true, force: true });
  }
}

/** Gives `work` the ports of the product's server and the release's. */
export const serveBoth = <Result>(work: (product: number, release: number) => Promise<Result>): Promise<Result> =>
  serve(releaseFolder(), (release) => serve(ROOT, (product) => work(product, release)));
