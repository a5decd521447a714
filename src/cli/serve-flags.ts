// The flags of `rumpus serve`. Each is also an environment variable.
import { existsSync } from 'node:fs';
import { InvalidArgumentError, Option } from 'commander';
import { ChoiceError } from '../engine/choice-error.ts';
import { TIME_LIMITS, type TimeLimits } from '../programs/outside-bot.ts';
import { DEFAULT_PORT, DEFAULTS, type ServerOptions } from '../server/options.ts';
import { isPostgres } from '../server/storage/address.ts';
import { DATA_FOLDER, databaseOf, type StorageFlags } from '../server/storage/places.ts';
import { seconds, wholeNumber } from './numbers.ts';
import { repeated } from './repeated.ts';

export interface ServeFlags extends StorageFlags, TimeLimits, Omit<ServerOptions, 'log' | 'registry'> {
  bot?: string[];
  verbose?: boolean;
  mostRooms: number;
  mostConnections: number;
  mostMegabytes?: number;
  /** A percentage. */
  mostLoad: number;
}

/** Commander does not check it, since its error would print the URL with its password. */
export function checkDatabase({ database }: StorageFlags): void {
  if (database && !isPostgres(database))
    throw new ChoiceError('--database must be like postgres://user:password@host/name. For SQLite, use --data.');
}

/** As `checkDatabase`, and for the same reason. */
export function checkRedis(url: string): void {
  if (!/^rediss?:\/\//i.test(url)) throw new ChoiceError('--redis must be like redis://host:6379.');
}

/** The address of a database that must exist already, for a command that only reads it. */
export function existingDatabase(flags: StorageFlags): string {
  checkDatabase(flags);
  if (!flags.database && !existsSync(databaseOf(flags)))
    throw new ChoiceError(`There is no database in ${flags.data}. Name its folder with --data.`);
  return databaseOf(flags);
}

function readPort(text: string): number {
  if (!/^\d+$/.test(text.trim()) || Number(text) > 65_535) throw new InvalidArgumentError('A port is 0 to 65535.');
  return Number(text);
}

function readPublicUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || !/^(\/[\w.~-]+)*\/?$/.test(url.pathname) || url.search || url.hash)
    throw new InvalidArgumentError('It must be like https://games.example.org or https://example.org/arcade.');
  return url.origin + url.pathname.replace(/\/$/, '');
}

function readName(text: string): string {
  if (!/^[\w-]{1,32}$/.test(text)) throw new InvalidArgumentError('A name is up to 32 letters, digits and dashes.');
  return text;
}

function flag(usage: string, about: string): Option {
  const option = new Option(usage, about);
  return option.env(`RUMPUS_${option.name().replaceAll('-', '_').toUpperCase()}`);
}

/** A variable that is set to `false` must not turn it on, as a bare flag's variable would. */
const toggle = (name: string, about: string): Option =>
  flag(`--${name} [yes|no]`, about).argParser((text) => {
    if (!/^(1|0|true|false|yes|no|)$/i.test(text)) throw new InvalidArgumentError('Expected yes or no.');
    return /^(1|true|yes)$/i.test(text);
  });

const limit = (usage: string, about: string, initial: number, max: number): Option =>
  flag(usage, about).default(initial).argParser(wholeNumber(1, max));

export const storageOptions = (): Option[] => [
  flag('--data <dir>', 'the folder for the database and the log').default(DATA_FOLDER),
  flag('--database <url>', 'a postgres:// URL, in place of the database in --data'),
  flag('--spool <dir>', 'the folder for writes that the database cannot take (default: in your home folder)'),
];

export const serveOptions = (): Option[] => [
  flag('--port <number>', 'the port to listen on').default(DEFAULT_PORT).argParser(readPort),
  flag('--host <address>', 'the address to listen on (default: every network)'),
  flag('--public-url <url>', 'the address that guests use, behind a proxy').argParser(readPublicUrl),
  toggle('trust-proxy', "take guests' addresses from X-Forwarded-For"),
  ...storageOptions(),
  flag('--keep-days <n>', 'remove results and replays after this long (default: keep them)').argParser(
    wholeNumber(1, 36_500),
  ),
  flag('--most-megabytes <n>', 'remove the oldest replays and results beyond this size (default: no limit)').argParser(
    wholeNumber(1, 100_000_000),
  ),
  limit('--most-rooms <n>', 'rooms in this process', DEFAULTS.maxRooms, 10_000),
  limit('--most-connections <n>', 'connections to this process', DEFAULTS.maxConnections, 1_000_000),
  limit('--most-load <percent>', 'how busy it may be and still start matches', 85, 200),
  flag('--bot <game=bot>', 'a probe, module or program that rooms may seat; may repeat').argParser(repeated),
  flag('--move-seconds <s>', 'how long such a bot may take to answer')
    .default(TIME_LIMITS.moveSeconds)
    .argParser(seconds),
  flag('--start-seconds <s>', 'how long it may take for its first answer')
    .default(TIME_LIMITS.startSeconds)
    .argParser(seconds),
  flag('--redis <url>', 'a redis:// URL, to join other processes that share the database'),
  flag('--name <name>', "this process's name in its sockets' addresses, for a proxy").argParser(readName),
  flag('--peer-host <address>', 'where other processes reach this one (default: its network address)'),
  flag('--metrics-token <token>', 'the bearer token for /metrics (default: this machine only)'),
  toggle('verbose', 'write the whole log to standard error, and not only faults'),
];
