// `rumpus serve`: starts the arcade, and says where it is.
import { closeSync } from 'node:fs';
import { isatty } from 'node:tty';
import type { Command } from 'commander';
import type { Logger } from 'pino';
import { renderUnicodeCompact } from 'uqr';
import { ChoiceError } from '../engine/choice-error.ts';
import { printableLines } from '../engine/files/fault.ts';
import type { Games } from '../plugins/load.ts';
import type { LogFile } from '../server/log-file.ts';
import type { RunningServer } from '../server/server.ts';
import { databaseOf, spoolFoldersOf } from '../server/storage/places.ts';
import { say } from './output.ts';
import { checkDatabase, checkRedis, type ServeFlags, serveOptions } from './serve-flags.ts';

/** A server that has not stopped after this long exits anyway. */
const STOPPING_MILLISECONDS = 8000;

/** The exit status when writes were lost, or may have been. */
const NOT_SAVED = 1;

/** Keeps the process running if its terminal is closed, or its output is a file on a full disk. */
function ignoreTerminalErrors(): void {
  for (const stream of [process.stdout, process.stderr]) stream.removeAllListeners('error').on('error', () => {});
  // As it exits, Node resets each terminal that is still open, and aborts if one has hung up.
  const terminals = [0, 1, 2].filter((handle) => isatty(handle));
  process.on('exit', () => {
    for (const handle of terminals) if (!isatty(handle)) closeSync(handle);
  });
}

export async function openLog({ data, verbose }: ServeFlags): Promise<{ log: Logger; file: LogFile }> {
  const [{ pino, multistream }, { openLogFile }] = await Promise.all([import('pino'), import('../server/log-file.ts')]);
  const file = await openLogFile(data).catch(({ code }: NodeJS.ErrnoException) => {
    throw new ChoiceError(`Rumpus cannot write to the folder ${data} (${code}). Choose another with --data.`);
  });
  const streams = multistream([{ stream: file }, { stream: process.stderr, level: verbose ? 'info' : 'warn' }]);
  return { log: pino({ base: null, hooks: { streamWrite: printableLines } }, streams), file };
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

/** Resolves to a function that starts it again on the same port, with other games. */
export async function serve(games: Games, flags: ServeFlags): Promise<(next: Games) => Promise<void>> {
  ignoreTerminalErrors();
  checkDatabase(flags);
  if (flags.redis) checkRedis(flags.redis);
  const { log, file } = await openLog(flags);
  // Loaded here, so that the other commands start without Colyseus.
  const { startServer } = await import('../server/server.ts');
  const options = {
    ...flags,
    ...games,
    bots: flags.bot,
    botLimits: flags,
    database: databaseOf(flags),
    spoolFolders: spoolFoldersOf(flags),
    maxRooms: flags.mostRooms,
    maxConnections: flags.mostConnections,
    maxMegabytes: flags.mostMegabytes,
    maxLoad: flags.mostLoad / 100,
    log,
    tell: say,
    onGuestAddress,
  };
  let server = await startServer(options).catch((error: unknown) => {
    throw explain(error, flags);
  });
  let isStopping = false;
  async function stop(): Promise<void> {
    if (isStopping) return;
    isStopping = true;
    setTimeout(() => process.exit(NOT_SAVED), STOPPING_MILLISECONDS);
    const isSaved = await server.close();
    await file.close();
    process.exit(isSaved ? 0 : NOT_SAVED);
  }
  // SIGTERM waits until nothing would be lost. Ctrl+C and a closed terminal do not.
  process
    .on('SIGTERM', () => void server.drain().then(stop))
    .on('SIGINT', stop)
    .on('SIGHUP', stop);
  console.log(greeting(server));
  return async (next) => {
    await server.close();
    server = await startServer({ ...options, ...next, port: server.port });
  };
}

export function addServeCommand(program: Command, games: Games): void {
  const command = program
    .command('serve', { isDefault: true })
    .description('start the arcade')
    .action(async (flags) => void (await serve(games, flags)));
  // As the default command, it is given any word that names no other.
  command.allowExcessArguments().hook('preAction', ({ args: [word] }) => {
    if (word !== undefined) throw new ChoiceError(`There is no command "${word}". See rumpus --help.`);
  });
  for (const option of serveOptions()) command.addOption(option);
}
