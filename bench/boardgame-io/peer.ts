// Loads boardgame.io.
import { requireFrom } from '../peers.ts';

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
  const require = requireFrom('boardgame-io');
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
