// Plays a journal again from its seed, with no bots and no clock.
import type { Game, GameConfig } from '../engine/game.ts';
import { WireError } from '../protocol/bits.ts';
import { movesIn, ticksIn } from './journal.ts';

/** Plays on `state` in place, and yields after each tick or move. Throws a WireError for what cannot be played. */
export function* rerun(game: Game, config: GameConfig, state: unknown, pages: Iterable<Uint8Array>): Generator<void> {
  if (game.clock !== 'turns') {
    for (const inputs of ticksIn(pages, game, config.players)) yield game.step(state, inputs, config);
    return;
  }
  for (const [seat, move] of movesIn(pages)) {
    const isMove = seat >= 0 && seat < config.players && game.moveSchema.safeParse(move).success;
    const refusal = isMove ? game.play(state, seat, move, config) : 'It is not a move of this game.';
    if (refusal) throw new WireError(`A move is refused. ${refusal}`);
    yield;
  }
}
