// `rumpus-arcade/server`: the arcade inside another Node program.
import { mkdirSync } from 'node:fs';
import { pino } from 'pino';
import { printable } from '../engine/files/fault.ts';
import { loadGames } from '../plugins/load.ts';
import { DEFAULT_PORT } from './options.ts';
import * as server from './server.ts';
import { DATA_FOLDER, databaseOf, spoolFoldersOf } from './storage/places.ts';

export interface ArcadeOptions {
  /** 7867 by default. 0 takes any free port. */
  port?: number;
  /** Every interface by default. */
  host?: string;
  /** Games from outside, each as `--game` takes it. */
  games?: readonly string[];
  /** The bots that rooms may seat, each as `--bot` takes it. */
  bots?: readonly string[];
  /** A SQLite file or a PostgreSQL URL, or `:memory:` to keep nothing. By default it is `rumpus-data/rumpus.db`. */
  database?: string;
  /** Where guests reach the server, when that is through a proxy. It has no slash at its end. */
  publicUrl?: string;
  /** Takes guests' addresses from `X-Forwarded-For`. */
  trustProxy?: boolean;
}

export interface Arcade {
  port: number;
  /** Its URL on this computer. */
  here: string;
  /** Its URL for guests. Undefined when no other device can reach it. */
  guests: string | undefined;
  /** Stores the rooms, and stops. Resolves to false if writes were lost. */
  close(): Promise<boolean>;
}

/** Faults are logged to standard error. A process can run one arcade at a time. */
export async function startServer({ games = [], ...options }: ArcadeOptions = {}): Promise<Arcade> {
  const flags = { data: DATA_FOLDER, database: options.database };
  if (!options.database) mkdirSync(DATA_FOLDER, { recursive: true });
  const { port, here, guests, close } = await server.startServer({
    ...options,
    ...(await loadGames(games)),
    port: options.port ?? DEFAULT_PORT,
    database: databaseOf(flags),
    spoolFolders: options.database === ':memory:' ? [] : spoolFoldersOf({ data: DATA_FOLDER }),
    log: pino({ base: null, level: 'warn' }, process.stderr),
    tell: (text) => console.error(printable(text)),
  });
  return { port, here, guests, close };
}
