// Loads boardgame.io from the benchmark's own package, which is installed the first time that it is wanted.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

export interface PeerState<G> {
  G: G;
  ctx: { currentPlayer: string; gameover?: unknown };
}

export interface PeerAction {
  type: 'MAKE_MOVE';
  payload: { type: string; args: unknown[]; playerID: string };
}

export interface PeerBot {
  play(state: PeerState<unknown>, playerID: string): Promise<{ action: PeerAction }>;
}

/** The parts that are used. Its own types are not there until it is installed. */
export interface Peer {
  InitializeGame<G>(options: { game: object; numPlayers: number }): PeerState<G>;
  CreateGameReducer<G>(options: { game: object }): (state: PeerState<G>, action: PeerAction) => PeerState<G>;
  MCTSBot: new (options: object) => PeerBot;
  INVALID_MOVE: string;
  /** Immer's way back from a draft to the plain value. */
  original<Value>(draft: Value): Value;
}

export function loadPeer(): Peer {
  const cwd = fileURLToPath(new URL('.', import.meta.url));
  if (!existsSync(`${cwd}node_modules/boardgame.io`))
    execSync('npm ci --ignore-scripts --no-audit --no-fund', { cwd, stdio: ['ignore', 2, 2] });
  const require = createRequire(import.meta.url);
  const parts = ['internal', 'ai', 'core'].map((part) => require(`boardgame.io/${part}`));
  return Object.assign({ original: require('immer').original }, ...parts);
}

/** Outside production, boardgame.io checks after every move that the state can be serialised. */
export async function inProduction<Value>(work: () => Promise<Value>): Promise<Value> {
  const before = process.env.NODE_ENV;
  process.env.NODE_ENV = 'production';
  try {
    return await work();
  } finally {
    if (before === undefined) delete process.env.NODE_ENV;
    else process.env.NODE_ENV = before;
  }
}
