// Distance maps for carrying fire, from torch to torch and through or round the blocks. Costs are in squares.
import { cached } from '../../../src/engine/cached.ts';
import type { Position } from '../rules/position.ts';
import { hashOfBlocks, hashOfTorches } from './hashes.ts';
import type { MapAnalysis, Team } from './map-analysis.ts';

/** A bucket queue: a priority queue for small integer costs that never fall below the last one taken. */
class BucketQueue {
  /** The cost of the item that was taken last. */
  cost = 0;
  private readonly firstByCost: number[] = [];
  private readonly items: number[] = [];
  private readonly links: number[] = [];
  private added = 0;
  private waiting = 0;

  get isEmpty(): boolean {
    return this.waiting === 0;
  }

  /** Only an empty queue can start again from cost 0. */
  restart(): void {
    this.cost = 0;
    this.added = 0;
  }

  add(item: number, cost: number): void {
    while (this.firstByCost.length <= cost) this.firstByCost.push(-1);
    this.items[this.added] = item;
    this.links[this.added] = this.firstByCost[cost]!;
    this.firstByCost[cost] = this.added++;
    this.waiting++;
  }

  take(): number {
    while (this.firstByCost[this.cost]! < 0) this.cost++;
    const entry = this.firstByCost[this.cost]!;
    this.firstByCost[this.cost] = this.links[entry]!;
    this.waiting--;
    return this.items[entry]!;
  }
}

export const NO_ROUTE = 0xffff;

/** What a block in the way adds: one that can be pushed ahead, and one that must be pulled or shifted from the side. */
const LOOSE_BLOCK = 2;
const JAMMED_BLOCK = 5;

/** The extra cost per square of a leg that is too long for some units, since one delay there puts the flame out. */
const LONG_LEG = 2;

const REMEMBERED_BYTES = 1 << 19;
const LEG_BITS = 8;

interface Remembered {
  key: number;
  costs: Uint16Array;
}

const queue = new BucketQueue();

/**
 * One side's distance maps. They depend only on the position, and are cached because a search needs them repeatedly.
 */
export class Routes {
  private readonly team: Team;
  /** At `cell * 4 + direction`: the next cell if it is open, or -1. */
  private readonly exits: Int32Array;
  private readonly renews: Uint8Array;
  private readonly isBlock: Uint8Array;
  private readonly shortestLeg: Uint8Array;
  private readonly carries: (Remembered | undefined)[];
  private readonly fetches: (Remembered | undefined)[];

  constructor(
    private readonly analysis: MapAnalysis,
    private readonly side: number,
    /** By cell: a further cost for stepping there. */
    private readonly tolls: Uint8Array = new Uint8Array(analysis.board.isOpen.length),
  ) {
    const { next, isOpen } = analysis.board;
    this.team = analysis.teams[side]!;
    this.exits = next.map((cell) => (isOpen[cell] ? cell : -1));
    this.renews = new Uint8Array(isOpen.length);
    for (const cell of [...analysis.torchSides.flat(), ...analysis.doorsteps[side]!]) this.renews[cell] = 1;
    this.isBlock = new Uint8Array(isOpen.length);
    this.shortestLeg = new Uint8Array(isOpen.length);
    const length = Math.ceil(REMEMBERED_BYTES / (2 * isOpen.length * (this.team.carry + 3))) | 1;
    this.carries = Array.from({ length }, () => undefined);
    this.fetches = Array.from({ length }, () => undefined);
  }

  /** At `cell * (carry + 1) + range`: the cost to the enemy base for a flame that has `range` squares left in it. */
  carrying(position: Position): Uint16Array {
    const key = hashOfBlocks(position);
    const slot = this.slotIn(this.carries, key, this.team.carry + 1);
    if (slot.key !== key) this.buildCarrying(position, slot.costs);
    slot.key = key;
    return slot.costs;
  }

  /** At `cell * 2`: the cost of fetching a flame and carrying it to the enemy base. Next to it: the fetching alone. */
  fetching(position: Position): Uint16Array {
    const key = hashOfBlocks(position) + hashOfTorches(position, this.side);
    const slot = this.slotIn(this.fetches, key, 2);
    if (slot.key !== key) this.buildFetching(position, slot.costs);
    slot.key = key;
    return slot.costs;
  }

  private slotIn(slots: (Remembered | undefined)[], key: number, perCell: number): Remembered {
    const index = (key >>> 1) % slots.length;
    slots[index] ??= { key: -1, costs: new Uint16Array(this.isBlock.length * perCell) };
    return slots[index];
  }

  private start({ blocks }: Position, costs: Uint16Array): void {
    this.isBlock.fill(0);
    for (const cell of blocks) this.isBlock[cell] = 1;
    costs.fill(NO_ROUTE);
    queue.restart();
  }

  /** What it costs to enter a square with a block on it, from the neighbour that lies in `direction`. */
  private shiftCost(cell: number, direction: number): number {
    const beyond = this.exits[cell * 4 + (direction ^ 2)]!;
    const isJammed = beyond < 0 || this.isBlock[beyond] || this.analysis.board.marks[beyond] === 'r';
    return 1 + (isJammed ? JAMMED_BLOCK : LOOSE_BLOCK);
  }

  /**
   * Searches backwards from the goal. A square is revisited only by a costlier route with a shorter leg to the next
   * fire.
   */
  private buildCarrying(position: Position, costs: Uint16Array): void {
    const { exits, renews, isBlock, shortestLeg, tolls } = this;
    const { carry, easyCarry } = this.team;
    this.start(position, costs);
    shortestLeg.fill(carry + 1);
    for (const cell of this.analysis.doorsteps[1 - this.side]!) queue.add(cell << LEG_BITS, 0);
    while (!queue.isEmpty) {
      const item = queue.take();
      const { cost } = queue;
      const cell = item >> LEG_BITS;
      const leg = renews[cell] ? 0 : item - (cell << LEG_BITS);
      if (leg >= shortestLeg[cell]!) continue;
      for (let range = leg; range < shortestLeg[cell]!; range++) costs[cell * (carry + 1) + range] = cost;
      shortestLeg[cell] = leg;
      if (leg === carry) continue;
      const onward = cost + tolls[cell]! + (leg < easyCarry ? 0 : LONG_LEG);
      for (let direction = 0; direction < 4; direction++) {
        const from = exits[cell * 4 + direction]!;
        if (from < 0 || shortestLeg[from]! <= (renews[from] ? 0 : leg + 1)) continue;
        queue.add((from << LEG_BITS) + leg + 1, onward + (isBlock[cell] ? this.shiftCost(cell, direction) : 1));
      }
    }
  }

  private buildFetching(position: Position, costs: Uint16Array): void {
    const { exits, isBlock, side, tolls } = this;
    const { doorsteps, torchSides } = this.analysis;
    const { carry } = this.team;
    const carrying = this.carrying(position);
    this.start(position, costs);
    const light = (cells: number[]): void => {
      for (const cell of cells) offer(costs, cell, carrying[cell * (carry + 1)]!, 0);
    };
    light(doorsteps[side]!);
    for (let torch = 0; torch < torchSides.length; torch++)
      if (position.torches[torch] === side) light(torchSides[torch]!);
    while (!queue.isEmpty) {
      const cell = queue.take();
      const { cost } = queue;
      if (cost > costs[cell * 2]!) continue;
      for (let direction = 0; direction < 4; direction++) {
        const from = exits[cell * 4 + direction]!;
        const step = tolls[cell]! + (isBlock[cell] ? this.shiftCost(cell, direction) : 1);
        if (from >= 0) offer(costs, from, cost + step, costs[cell * 2 + 1]! + step);
      }
    }
  }
}

/** Of two equal routes it keeps the one that takes its flame later, which is quicker for a ninja. */
function offer(costs: Uint16Array, cell: number, cost: number, walk: number): void {
  const known = costs[cell * 2]!;
  if (cost > known || cost >= NO_ROUTE || (cost === known && walk <= costs[cell * 2 + 1]!)) return;
  if (cost < known) queue.add(cell, cost);
  costs[cell * 2] = cost;
  costs[cell * 2 + 1] = walk;
}

/** By side. */
export const routesOf = cached((analysis: MapAnalysis) => [new Routes(analysis, 0), new Routes(analysis, 1)]);
