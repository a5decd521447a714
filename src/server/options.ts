// The options of a server.
import type { Logger } from 'pino';
import type { OutsideGame } from '../plugins/load.ts';
import type { TimeLimits } from '../programs/outside-bot.ts';
import type { Registry } from '../registry/registry.ts';
import type { Adapter } from './http/adapters.ts';

/** RUMP on a telephone keypad. */
export const DEFAULT_PORT = 7867;

export const DEFAULTS = {
  maxRooms: 200,
  maxConnections: 4000,
  /** How long a client has to confirm its join, once its socket is open. */
  joinMilliseconds: 10_000,
  /** A socket that has answered neither of its last two pings is closed at the third. */
  pingMilliseconds: 3000,
  /** How often the computer's network addresses are read. */
  addressMilliseconds: 3000,
  /** The shortest pause between two checks of a SQLite database for damage. */
  integrityMilliseconds: 10_000,
};

export interface ServerOptions extends Partial<typeof DEFAULTS> {
  /** The games to serve. Worker threads load them from its `sources`. */
  registry: Registry;
  /** Those of them that the built pages do not have. */
  outsideGames?: readonly OutsideGame[];
  /** Each page then watches for a new build. */
  reloadsPages?: boolean;
  /** The bots that rooms may seat, each as `GAME=BOT`. */
  bots?: readonly string[];
  botLimits?: TimeLimits;
  /** 0 takes any free port. */
  port: number;
  /** Every interface by default. */
  host?: string;
  /** Where guests reach the server, when that is through a proxy. It may have a path, with no slash at its end. */
  publicUrl?: string;
  trustProxy?: boolean;
  /** A PostgreSQL URL or a SQLite file. By default the database is in memory. */
  database?: string;
  /** The folders for writes that the database cannot take, best first. By default they wait only in memory. */
  spoolFolders?: readonly string[];
  /** Without these two, everything is kept. */
  keepDays?: number;
  maxMegabytes?: number;
  redis?: string;
  /** This process's name in a cluster, and the host at which the others reach it. */
  name?: string;
  peerHost?: string;
  metricsToken?: string;
  /** The share of its time for which the main thread may be busy, before new rooms and rounds are refused. */
  maxLoad?: number;
  log: Logger;
  /** Called when guests' address changes, as when the computer has joined another network. */
  onGuestAddress?(address: string | undefined): void;
  /** By default it reads this computer's network adapters, if the server listens on them all. */
  readAdapters?(): Promise<Adapter[]>;
  /** Shows the host a sentence on the terminal. */
  tell?: (text: string) => void;
  /** The rooms' clock, in milliseconds. */
  now?: () => number;
  /** Gives numbers from 0 up to 1, for room codes. */
  random?: () => number;
  /** The id of the built pages. By default it is their hash. */
  build?: string;
  /** The seed of each new match, which then has no secret. Rooms with a design draw their own on another thread. */
  drawSeed?: () => number;
}
