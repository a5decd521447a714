// The cost of walking to one goal from each square metre. The search expands from the goal only as far as queries need,
// and the answers do not depend on how far that has been.

export const UNREACHED = 0xffff;

/** The costs of a straight and a diagonal step on open ground. */
export const STRAIGHT = 5;
const SLANTING = 7;

/** More than the costliest step, so that the queue can be a ring of buckets by cost. */
const BUCKETS = 16;

export interface Grid {
  /** By cell: 0 where nobody fits, 2 beside a wall and 1 in the open. The border is all 0. */
  costFactors: Uint8Array;
  /** The offsets from a cell to its four straight neighbours, and then to its four diagonal ones. */
  steps: Int32Array;
}

export class Field {
  /** For the LRU cache that holds it. */
  usedAt = 0;
  private readonly grid: Grid;
  private readonly costs: Uint16Array;
  private readonly buckets: number[][] = Array.from({ length: BUCKETS }, () => []);
  private queued = 0;
  /** Every cost below this is final. */
  private settled = 0;

  constructor(grid: Grid) {
    this.grid = grid;
    this.costs = new Uint16Array(grid.costFactors.length);
  }

  aimAt(goal: number): void {
    this.costs.fill(UNREACHED);
    for (const bucket of this.buckets) bucket.length = 0;
    this.costs[goal] = 0;
    this.buckets[0]!.push(goal);
    this.queued = 1;
    this.settled = 0;
  }

  costFrom(cell: number): number {
    while (this.costs[cell]! >= this.settled && this.queued > 0) this.spread();
    return this.costs[cell]!;
  }

  /** The next cell on the way, from one whose cost has been asked for. At the goal it is the goal. */
  after(cell: number): number {
    const { costs } = this;
    const { steps } = this.grid;
    const here = costs[cell]!;
    let best = cell;
    let min = UNREACHED;
    for (let way = 0; way < 8; way++) {
      const next = cell + steps[way]!;
      const cost = costs[next]! + (way < 4 ? STRAIGHT : SLANTING);
      if (costs[next]! < here && cost < min) {
        min = cost;
        best = next;
      }
    }
    return best;
  }

  private spread(): void {
    const { costs, buckets } = this;
    const { costFactors, steps } = this.grid;
    const cost = this.settled++;
    const bucket = buckets[cost % BUCKETS]!;
    this.queued -= bucket.length;
    for (let cell = bucket.pop(); cell !== undefined; cell = bucket.pop()) {
      if (costs[cell] !== cost) continue;
      for (let way = 0; way < 8; way++) {
        const next = cell + steps[way]!;
        const total = cost + costFactors[next]! * (way < 4 ? STRAIGHT : SLANTING);
        if (total === cost || total >= costs[next]!) continue;
        costs[next] = total;
        buckets[total % BUCKETS]!.push(next);
        this.queued++;
      }
    }
  }
}
