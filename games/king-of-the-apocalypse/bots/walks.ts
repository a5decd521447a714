// How far apart squares are for a unit on foot, with the blocks where they stood when the bot began to think.
import type { MapAnalysis } from './map-analysis.ts';

/** Getting past a block takes about this many steps. */
const BLOCK_STEPS = 4;
const UNREACHED = 255;

export class Walks {
  /** By side and cell: the steps to a square beside its own base. */
  readonly home: Uint8Array[];
  private readonly isBlock: Uint8Array;
  private readonly byCell: (Uint8Array | undefined)[];

  constructor(
    private readonly analysis: MapAnalysis,
    blocks: readonly number[],
  ) {
    this.isBlock = new Uint8Array(analysis.board.isOpen.length);
    for (const cell of blocks) this.isBlock[cell] = 1;
    this.byCell = analysis.board.isOpen.map(() => undefined);
    this.home = analysis.doorsteps.map((cells) => this.measure(cells));
  }

  /** By cell: the steps from `cell`. */
  from(cell: number): Uint8Array {
    this.byCell[cell] ??= this.measure([cell]);
    return this.byCell[cell];
  }

  /** A breadth-first search, in which a square is visited again if a shorter way to it is found. */
  private measure(sources: readonly number[]): Uint8Array {
    const { next, isOpen } = this.analysis.board;
    const steps = new Uint8Array(isOpen.length).fill(UNREACHED);
    const queue = [...sources];
    for (const cell of sources) steps[cell] = 0;
    for (const cell of queue) {
      for (let direction = 0; direction < 4; direction++) {
        const to = next[cell * 4 + direction]!;
        if (to < 0 || !isOpen[to]) continue;
        const walked = steps[cell]! + (this.isBlock[to] ? BLOCK_STEPS : 1);
        if (walked >= steps[to]!) continue;
        steps[to] = walked;
        queue.push(to);
      }
    }
    return steps;
  }
}
