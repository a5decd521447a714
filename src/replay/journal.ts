// What was played at a table, written down in pages as it happens. With the seed, the pages are the whole match:
// they bring it back after a crash, and they are a replay's input track.
import type { GameInput, RealTimeGame, Seat } from '../engine/game.ts';
import { BitReader, BitWriter, WireError } from '../protocol/bits.ts';
import { type Coder, coderFor, type Image } from '../protocol/coder.ts';

/** Each page can be read without those before it. */
export interface Journal {
  /** Ends the page, and returns what has been played since the last one, or undefined if that is nothing. */
  turnPage(): Uint8Array | undefined;
}

/** For each tick a set bit, then for each seat whether its input changed, and how. */
export class TickJournal implements Journal {
  private readonly coder: Coder<GameInput>;
  private readonly writer = new BitWriter();
  private inputs: GameInput[] = [];
  private images: Image[] = [];

  constructor({ inputShape }: RealTimeGame) {
    this.coder = coderFor(inputShape);
  }

  add(inputs: readonly GameInput[]): void {
    const { coder, writer } = this;
    writer.flag(true);
    for (let seat = 0; seat < inputs.length; seat++) {
      const base = this.images[seat] ?? coder.blank;
      const image = inputs[seat] === this.inputs[seat] ? base : coder.capture(inputs[seat]!, base);
      writer.flag(image !== base);
      if (image !== base) coder.write(writer, image, base);
      this.inputs[seat] = inputs[seat]!;
      this.images[seat] = image;
    }
  }

  turnPage(): Uint8Array | undefined {
    if (!this.writer.size) return undefined;
    this.writer.flag(false);
    this.inputs = [];
    this.images = [];
    return this.writer.finish().slice();
  }
}

/** Every seat's input for each tick of these pages. The list is reused from tick to tick. Throws a WireError. */
export function* ticksIn(pages: Iterable<Uint8Array>, game: RealTimeGame, players: number): Generator<GameInput[]> {
  const coder = coderFor<GameInput>(game.inputShape);
  for (const page of pages) {
    const reader = new BitReader(page);
    const images: Image[] = Array(players).fill(coder.blank);
    const inputs: GameInput[] = Array(players).fill(coder.restore(coder.blank));
    while (reader.flag()) {
      for (let seat = 0; seat < players; seat++) {
        if (!reader.flag()) continue;
        images[seat] = coder.read(reader, images[seat]!);
        inputs[seat] = coder.restore(images[seat]!);
      }
      yield inputs;
    }
  }
}

export type PlayedMove = [seat: Seat, move: unknown];

/** A page is a JSON list of the moves that were allowed. */
export class TurnJournal implements Journal {
  private moves: PlayedMove[] = [];

  add(seat: Seat, move: unknown): void {
    this.moves.push([seat, move]);
  }

  turnPage(): Uint8Array | undefined {
    return this.moves.length ? new TextEncoder().encode(JSON.stringify(this.moves.splice(0))) : undefined;
  }
}

/** The moves themselves are not checked. Throws a WireError. */
export function* movesIn(pages: Iterable<Uint8Array>): Generator<PlayedMove> {
  for (const page of pages) {
    let moves: unknown;
    try {
      moves = JSON.parse(new TextDecoder().decode(page));
    } catch {
      moves = undefined;
    }
    if (!Array.isArray(moves) || !moves.every((move) => Array.isArray(move) && Number.isInteger(move[0])))
      throw new WireError('A page of moves cannot be read.');
    yield* moves as PlayedMove[];
  }
}
