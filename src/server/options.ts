// All that can be said about how a server should run.
import type { Logger } from 'pino';
import type { Registry } from '../registry/registry.ts';
import type { Adapter } from './network.ts';

export const DEFAULTS = { mostRooms: 200, mostConnections: 4000 };

export interface ServerOptions extends Partial<typeof DEFAULTS> {
  /** The games to serve. Worker threads load them from its `sources`. */
  registry: Registry;
  /** 0 takes any free port. */
  port: number;
  /** Every interface by default. */
  host?: string;
  /** Where guests reach the server, when that is through a proxy. It may have a path, with no slash at its end. */
  publicUrl?: string;
  trustProxy?: boolean;
  /** A PostgreSQL URL or a SQLite file. By default nothing outlasts the server. */
  database?: string;
  /** The folders for writes that cannot land, best first. By default they wait only in memory. */
  spoolFolders?: readonly string[];
  /** By default everything is kept. */
  keepDays?: number;
  mostMegabytes?: number;
  redis?: string;
  /** Of this process in a cluster, and where the others reach it. */
  name?: string;
  peerHost?: string;
  metricsToken?: string;
  /** The share of its time that the ticks' thread may be at work before new rooms and rounds are turned away. */
  mostLoad?: number;
  log: Logger;
  /** Hears that guests' address has changed, as when the computer has joined another network. */
  onGuestAddress?(address: string | undefined): void;
  /** By default they are this computer's, if the server listens on them all. */
  readAdapters?(): Promise<Adapter[]>;
  /** Says something to the host in plain words. */
  tell?: (text: string) => void;
  /** These are the clock, chance and the built pages' own id by default. */
  now?: () => number;
  random?: () => number;
  build?: string;
  /** The seed of each new match, which then has no secret. Rooms with a design draw their own on another thread. */
  drawSeed?: () => number;
}
