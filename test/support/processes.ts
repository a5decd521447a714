// Programs that a test starts on loopback, and ends again by their ids.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from 'vitest';

export const soon = (read, timeout = 90_000) => expect.poll(read, { timeout, interval: 25 });

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** `afterwards` is given what removes it, such as `onTestFinished` or `afterAll`. */
export function scratchFolder(afterwards) {
  const folder = mkdtempSync(join(tmpdir(), 'rumpus-'));
  afterwards(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** It can be stopped and started again. `readiness` is what it prints once it takes connections. */
export class Program {
  output = '';
  stdio = ['ignore', 'pipe', 'pipe'];

  constructor(command, words, readiness, options = {}) {
    Object.assign(this, { command, words, readiness, options });
  }

  get isRunning() {
    return this.child?.exitCode === null && this.child.signalCode === null;
  }

  async start() {
    this.output = '';
    this.child = spawn(this.command, this.words, { stdio: this.stdio, ...this.options });
    await new Promise((resolve, reject) => {
      for (const stream of [this.child.stdout, this.child.stderr])
        stream.on('data', (text) => {
          this.output += text;
          if (this.readiness.test(this.output)) resolve();
        });
      this.child.on('error', reject).on('exit', () => reject(new Error(`${this.command} ended: ${this.output}`)));
    });
    return this;
  }

  /** Resolves to its exit status. */
  async stop(signal = 'SIGKILL') {
    if (!this.isRunning) return undefined;
    this.child.kill(signal);
    return (await once(this.child, 'exit'))[0];
  }
}

/** The built `rumpus serve`. The machine that runs the tests may be busy, so it never counts as full for that. */
export class Rumpus extends Program {
  constructor(port, data, flags = [], main = 'dist/cli/main.js') {
    const words = [
      '--import',
      new URL('fast-forward.js', import.meta.url).href,
      main,
      '--host',
      '127.0.0.1',
      '--port',
      `${port}`,
      '--data',
      data,
      '--most-load',
      '200',
      '--verbose',
      'yes',
    ];
    super(process.execPath, [...words, ...flags], /Rumpus is running/);
    this.origin = `http://127.0.0.1:${port}`;
    this.stdio.push('ipc');
  }

  /** Of the rooms' clock. Not for a cluster, whose leases would expire. */
  setSpeed(speed) {
    this.child.send(speed);
  }

  async health() {
    return (await fetch(`${this.origin}/healthz`)).json();
  }

  async arcade(origin = this.origin) {
    return { origin, build: (await this.health()).build };
  }

  /** What it has logged since it was started. */
  get logged() {
    return (this.output.match(/^\{.*\}$/gm) ?? []).map((line) => JSON.parse(line));
  }
}
