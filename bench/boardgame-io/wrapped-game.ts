// King of the Apocalypse as a boardgame.io game, on the same rule functions. Its state holds only the position and the
// dice, since boardgame.io keeps a log and an undo stack of its own.
import { act, refusalOf } from '../../dist/games/king-of-the-apocalypse/rules/actions.js';
import type { Move } from '../../dist/games/king-of-the-apocalypse/rules/moves.js';
import { type Config, copyOf } from '../../dist/games/king-of-the-apocalypse/rules/position.js';
import { hooksOf, rollForTurn, type State, setup } from '../../dist/games/king-of-the-apocalypse/rules/state.js';
import { endTurn, isOver } from '../../dist/games/king-of-the-apocalypse/rules/turns.js';
import type { Peer, PeerAction } from './peer.ts';

export type G = Pick<State, 'position' | 'random'>;

/** A move changes Immer's draft, as boardgame.io's guide has it, or returns a copy, which is faster. */
export type Style = 'draft' | 'copy';

export const actionOf = (move: Move, seat: number): PeerAction => ({
  type: 'MAKE_MOVE',
  payload: { type: 'play', args: [move], playerID: String(seat) },
});

export function wrappedGame(peer: Peer, config: Config, seed: number, style: Style): object {
  const play = ({ G, events }: { G: G; events: { endTurn(): void } }, move: Move): G | string | undefined => {
    const from = style === 'copy' ? peer.original(G) : G;
    const { position, random } = style === 'copy' ? { position: copyOf(from.position), random: { ...from.random } } : G;
    const state = { position, random, log: [], eventCount: 0 } as unknown as State;
    const hooks = { fight: hooksOf(state, config).fight };
    if (move.kind === 'end') {
      endTurn(position, config, hooks);
      if (!isOver(position, config)) rollForTurn(state, config);
      events.endTurn();
    } else if (move.kind === 'undo' || refusalOf(position, move, config)) return peer.INVALID_MOVE;
    else act(position, move, config, hooks);
    return style === 'copy' ? { position, random } : undefined;
  };
  const { position, random } = setup(config, seed);
  return {
    name: 'king-of-the-apocalypse',
    seed,
    setup: (): G => ({ position, random }),
    moves: { play },
    turn: { order: { first: () => position.side, next: ({ G }: { G: G }) => G.position.side } },
    endIf: ({ G }: { G: G }) => (isOver(G.position, config) ? { winner: String(G.position.winner) } : undefined),
  };
}
