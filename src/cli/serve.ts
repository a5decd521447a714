// `rumpus serve`: starts the arcade, and says where it is.
import { mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Logger } from 'pino';
import { renderUnicodeCompact } from 'uqr';
import type { RunningServer } from '../server/server.ts';
import { ChoiceError } from '../sim/settings.ts';

/** RUMP on a telephone keypad. */
const DEFAULT_PORT = 7867;

interface ServeFlags {
  port: number;
  host?: string;
  data: string;
  publicUrl?: string;
}

function readPort(text: string): number {
  if (!/^\d+$/.test(text.trim()) || Number(text) > 65_535) throw new InvalidArgumentError('A port is 0 to 65535.');
  return Number(text);
}

function readPublicUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.pathname !== '/') {
    throw new InvalidArgumentError('It must be like https://games.example.org, with no path.');
  }
  return url.origin;
}

async function openLog(folder: string): Promise<Logger> {
  const { pino, multistream, destination } = await import('pino');
  try {
    mkdirSync(folder, { recursive: true });
    const file = destination({ dest: openSync(join(folder, 'rumpus.log'), 'a'), sync: true });
    // A full disk must not end the matches.
    file.on('error', () => {});
    return pino({ base: null }, multistream([{ stream: file }, { stream: process.stderr, level: 'error' }]));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new ChoiceError(`Rumpus cannot write to the folder ${folder} (${code}). Choose another with --data.`);
  }
}

function explain(error: unknown, { port, host }: ServeFlags): unknown {
  const noSuchHost = `${host} is not an address of this machine. Choose another with --host, or leave it out.`;
  const example = `Stop that program, or choose another port: npm start -- --port ${(port % 65_535) + 1}`;
  const reasons: Record<string, string> = {
    EADDRINUSE: `Port ${port} is already in use. ${example}`,
    EACCES: `This user may not open port ${port}. Choose one above 1023 with --port.`,
    EADDRNOTAVAIL: noSuchHost,
    ENOTFOUND: noSuchHost,
    EAI_AGAIN: noSuchHost,
  };
  const reason = reasons[(error as NodeJS.ErrnoException).code ?? ''];
  return reason ? new ChoiceError(reason) : error;
}

export function greeting({ here, guests }: Pick<RunningServer, 'here' | 'guests'>): string {
  const forGuests = guests
    ? `  Friends join at:  ${guests}\n\n${renderUnicodeCompact(guests, { border: 2 }).replace(/^/gm, '  ')}`
    : '  No other device can reach it: it is not listening on a network.';
  return `\nRumpus is running.\n\n  On this computer: ${here}\n${forGuests}\n\nPress Ctrl+C to stop.`;
}

async function serve(flags: ServeFlags): Promise<void> {
  // Loaded here, so that the other commands start without Colyseus.
  const { startServer } = await import('../server/server.ts');
  const log = await openLog(flags.data);
  const server = await startServer({ ...flags, log }).catch((error: unknown) => {
    throw explain(error, flags);
  });
  console.log(greeting(server));
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => {
      // A phone that has gone to sleep never answers the close of its socket.
      setTimeout(() => process.exit(0), 2000);
      void server.close().then(() => process.exit(0));
    });
  }
}

export function addServeCommand(program: Command): void {
  const flag = (usage: string, about: string): Option => {
    const option = new Option(usage, about);
    return option.env(`RUMPUS_${option.name().replace('-', '_').toUpperCase()}`);
  };
  program
    .command('serve', { isDefault: true })
    .description('start the arcade')
    .addOption(flag('--port <number>', 'the port to listen on').default(DEFAULT_PORT).argParser(readPort))
    .addOption(flag('--host <address>', 'the address to listen on (default: every network)'))
    .addOption(flag('--data <dir>', 'the folder for what the server keeps').default('rumpus-data'))
    .addOption(flag('--public-url <url>', 'the address that guests use, behind a proxy').argParser(readPublicUrl))
    .action(serve);
}
