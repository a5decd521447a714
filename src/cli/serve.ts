// `rumpus serve`: starts the arcade, and says where it is.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import type { Logger } from 'pino';
import { renderUnicodeCompact } from 'uqr';
import { printableLines } from '../files/fault.ts';
import { openLogFile } from '../server/log-file.ts';
import type { RunningServer } from '../server/server.ts';
import { ChoiceError } from '../sim/settings.ts';
import { databaseOf, type ServeFlags, serveOptions } from './serve-flags.ts';

/** Whatever still hangs after this long is left. */
const STOPPING_MILLISECONDS = 8000;

export async function openLog({ data, verbose }: ServeFlags): Promise<Logger> {
  const { pino, multistream } = await import('pino');
  try {
    mkdirSync(data, { recursive: true });
    const file = openLogFile(join(data, 'rumpus.log'));
    // Standard error may be a file on the same full disk.
    const terminal = process.stderr.on('error', () => {});
    return pino(
      { base: null, hooks: { streamWrite: printableLines } },
      multistream([{ stream: file }, { stream: terminal, level: verbose ? 'info' : 'warn' }]),
    );
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new ChoiceError(`Rumpus cannot write to the folder ${data} (${code}). Choose another with --data.`);
  }
}

/** These are not checked as flags are, since that would print a URL with its password. */
function checkServices({ database, redis }: ServeFlags): void {
  if (database && !/^postgres(ql)?:\/\//i.test(database))
    throw new ChoiceError('--database must be like postgres://user:password@host/name. For SQLite, use --data.');
  if (redis && !/^rediss?:\/\//i.test(redis)) throw new ChoiceError('--redis must be like redis://host:6379.');
}

function explain(error: unknown, { port, host }: ServeFlags): unknown {
  const noSuchHost = `${host} is not an address of this machine. Choose another with --host, or leave it out.`;
  const example = `Stop that program, or choose another port: npx rumpus --port ${(port % 65_535) + 1}`;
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

const invitation = (guests: string | undefined): string =>
  guests
    ? `  Friends join at:  ${guests}\n\n${renderUnicodeCompact(guests, { border: 2 }).replace(/^/gm, '  ')}`
    : '  No other device can reach it: it is not listening on a network.';

export const greeting = ({ here, guests }: Pick<RunningServer, 'here' | 'guests'>): string =>
  `\nRumpus is running.\n\n  On this computer: ${here}\n${invitation(guests)}\n\nPress Ctrl+C to stop.`;

const onGuestAddress = (guests: string | undefined): void =>
  console.log(`\nThis computer's network has changed.\n\n${invitation(guests)}`);

async function serve(flags: ServeFlags): Promise<void> {
  // Loaded here, so that the other commands start without Colyseus.
  const { startServer } = await import('../server/server.ts');
  checkServices(flags);
  const log = await openLog(flags);
  const options = { ...flags, database: databaseOf(flags), mostLoad: flags.mostLoad / 100, log, onGuestAddress };
  const server = await startServer(options).catch((error: unknown) => {
    throw explain(error, flags);
  });
  console.log(greeting(server));
  let isStopping = false;
  function stop(): void {
    if (isStopping) return;
    isStopping = true;
    setTimeout(() => process.exit(0), STOPPING_MILLISECONDS);
    void server.close().then(() => process.exit(0));
  }
  // SIGTERM waits until nothing would be lost, and Ctrl+C does not.
  process.on('SIGTERM', () => void server.drain().then(stop)).on('SIGINT', stop);
}

export function addServeCommand(program: Command): void {
  const command = program.command('serve', { isDefault: true }).description('start the arcade').action(serve);
  // As the default command, it is given any word that names no other.
  command.allowExcessArguments().hook('preAction', ({ args: [word] }) => {
    if (word !== undefined) throw new ChoiceError(`There is no command "${word}". See rumpus --help.`);
  });
  for (const option of serveOptions()) command.addOption(option);
}
