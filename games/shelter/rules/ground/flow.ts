// Pathfinding by flow fields: everyone with the same destination shares one. Gates count as open.
import { hypot, indexAt } from '../../../../src/engine/maths.ts';
import { flatDistance, type Spot } from '../../../../src/engine/vector.ts';
import type { Clearance } from './clearance.ts';

// The cost of walking to one goal from each square metre. The search expands from the goal only as far as queries need,
// and the answers do not depend on how far that has been.

const UNREACHED = 0xffff;

/** The costs of a straight and a diagonal step on open ground. */
const STRAIGHT = 5;
const SLANTING = 7;

/** More than the costliest step, so that the queue can be a ring of buckets by cost. */
const BUCKETS = 16;

/** The index of the step that goes nowhere. */
const STAY = 8;

interface Grid {
  /** By cell: 0 where nobody fits, 2 beside a wall and 1 in the open. The border is all 0. */
  costFactors: Uint8Array;
  /** The offsets from a cell to its four straight neighbours, to its four diagonal ones, and to itself. */
  steps: Int32Array;
}

class Field {
  /** These two are for the LRU cache that holds it. */
  usedAt = 0;
  goal = 0;
  private readonly costs: Uint16Array;
  /** By cell, the index of the step by which the search came to it. */
  private readonly ways: Uint8Array;
  private readonly buckets: number[][] = Array.from({ length: BUCKETS }, () => []);
  private queued = 0;
  /** Every cost below this is final. */
  private settled = 0;

  constructor(private readonly grid: Grid) {
    this.costs = new Uint16Array(grid.costFactors.length).fill(UNREACHED);
    this.ways = new Uint8Array(grid.costFactors.length);
  }

  aimAt(goal: number): void {
    // Most searches are short, so only the rows that the last one can have reached are cleared.
    const reach = Math.ceil((this.settled + BUCKETS) / STRAIGHT) * this.grid.steps[4]!;
    this.costs.fill(UNREACHED, Math.max(0, this.goal - reach), this.goal + reach);
    this.goal = goal;
    this.ways[goal] = STAY;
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
    return cell - this.grid.steps[this.ways[cell]!]!;
  }

  private spread(): void {
    const { costs, ways, buckets } = this;
    const { costFactors, steps } = this.grid;
    const cost = this.settled++;
    const bucket = buckets[cost % BUCKETS]!;
    this.queued -= bucket.length;
    for (let cell = bucket.pop(); cell !== undefined; cell = bucket.pop()) {
      if (costs[cell] !== cost) continue;
      for (let way = 0; way < STAY; way++) {
        const next = cell + steps[way]!;
        const total = cost + costFactors[next]! * (way < 4 ? STRAIGHT : SLANTING);
        if (total === cost || total > costs[next]!) continue;
        // Of two ways that cost the same, the later begins with the shorter step.
        ways[next] = way;
        if (total === costs[next]) continue;
        costs[next] = total;
        buckets[total % BUCKETS]!.push(next);
        this.queued++;
      }
    }
  }
}

/** A cell is open when its middle has this much clearance, so that no path slips diagonally through a thin wall. */
const OPEN_METRES = 0.45;
const ROOMY_METRES = 1.2;

/** Goals this near each other share a field, so that one who is chased does not need a new one at every step. */
const SHARED_METRES = 3;

/** Within this, the straight line is tried first. */
const SIGHT_METRES = 12;

const MAX_FIELDS = 192;

export class Flow {
  private readonly grid: Grid;
  private readonly fields = new Map<number, Field>();
  private uses = 0;

  constructor(readonly clearance: Clearance) {
    const { width, depth } = clearance;
    const costFactors = new Uint8Array(width * depth);
    for (let row = 1; row < depth - 1; row++) {
      for (let column = 1; column < width - 1; column++) {
        const room = clearance.at(column + 0.5 - width / 2, row + 0.5 - depth / 2);
        costFactors[row * width + column] = room < OPEN_METRES ? 0 : room < ROOMY_METRES ? 2 : 1;
      }
    }
    this.grid = {
      costFactors,
      steps: Int32Array.of(1, -1, width, -width, width + 1, width - 1, 1 - width, -1 - width, 0),
    };
  }

  /** About how far it is on foot, or Infinity. */
  metres(from: Spot, to: Spot): number {
    const straight = flatDistance(from, to);
    if (straight < SIGHT_METRES && this.clearance.isClear(from, to)) return straight;
    const cell = this.cellNear(from);
    const cost = this.grid.costFactors[cell] ? this.fieldTo(to).costFrom(cell) : UNREACHED;
    return cost === UNREACHED ? Infinity : Math.max(straight, cost / STRAIGHT);
  }

  /** A spot to head straight for, on the way. Where there is no way, it is the goal itself. */
  next(from: Spot, to: Spot): Spot {
    const { clearance, grid } = this;
    if (hypot(to.x - from.x, to.z - from.z) < SIGHT_METRES && clearance.isClear(from, to)) return to;
    let cell = this.cellNear(from);
    const field = this.fieldTo(to);
    const cost = grid.costFactors[cell] ? field.costFrom(cell) : UNREACHED;
    if (cost === UNREACHED || cost === 0) return to;
    // Looking several cells ahead smooths the path, but beside a wall it would cut the corner.
    const isAgainstWall = cell !== this.cellAt(from.x, from.z);
    for (let ahead = isAgainstWall ? 1 : 4; ahead > 0; ahead -= grid.costFactors[cell] === 1 ? 1 : 3)
      cell = field.after(cell);
    const { width, depth } = clearance;
    return { x: (cell % width) + 0.5 - width / 2, z: Math.floor(cell / width) + 0.5 - depth / 2 };
  }

  private cellAt(x: number, z: number): number {
    const { width, depth } = this.clearance;
    return (indexAt(z + depth / 2 - 1, depth - 2) + 1) * width + indexAt(x + width / 2 - 1, width - 2) + 1;
  }

  /** Someone against a wall may be in a closed cell. This finds an open one on his side of the wall. */
  private cellNear(spot: Spot): number {
    const cell = this.cellAt(spot.x, spot.z);
    if (this.grid.costFactors[cell]) return cell;
    const moved = { x: spot.x, z: spot.z };
    this.clearance.pushOut(moved, ROOMY_METRES);
    return this.cellAt(moved.x, moved.z);
  }

  private fieldTo(to: Spot): Field {
    const { x, z } = to;
    const sharedX = Math.round(x / SHARED_METRES) * SHARED_METRES;
    const sharedZ = Math.round(z / SHARED_METRES) * SHARED_METRES;
    const room = Math.abs(sharedX - x) + Math.abs(sharedZ - z) + ROOMY_METRES;
    const isShared = this.clearance.atLeast(x, z) > room || this.clearance.at(x, z) > room;
    const goal = isShared ? this.cellAt(sharedX, sharedZ) : this.cellNear(to);
    let field = this.fields.get(goal);
    if (!field) {
      field = this.fields.size < MAX_FIELDS ? new Field(this.grid) : this.takeStalest();
      field.aimAt(goal);
      this.fields.set(goal, field);
    }
    field.usedAt = ++this.uses;
    return field;
  }

  private takeStalest(): Field {
    let stalest: Field | undefined;
    for (const field of this.fields.values()) if (!stalest || field.usedAt < stalest.usedAt) stalest = field;
    this.fields.delete(stalest!.goal);
    return stalest!;
  }
}
