// A spatial grid for neighbour queries, rebuilt on each beat.
import { clamp, indexAt } from '../../../../src/engine/maths.ts';
import type { Spot } from '../../../../src/engine/vector.ts';

const CELL_METRES = 2;
const EMPTY = -1;

/** In a dense crowd a few neighbours are enough to find the way out, and the limit keeps the cost constant. */
const MAX_NEIGHBOURS = 6;

export class SpatialGrid<Member extends Spot> {
  /** How many members were indexed. Any added to the list since are not in the grid. */
  size = 0;
  private readonly halfWidth: number;
  private readonly halfDepth: number;
  private readonly across: number;
  private readonly down: number;
  /** Linked lists: by cell, the last member added, and by member, the one added to that cell before it. */
  private readonly last: Int32Array;
  private before = new Int32Array(0);
  /** By member, its cell. Emptying these is quicker than emptying every cell of a town. */
  private cells = new Int32Array(0);
  /** By member, its x and z when it was indexed. */
  private places = new Float64Array(0);
  private members: readonly Member[] = [];

  constructor(width: number, depth: number) {
    // A spare cell on each side saves checks at the edge.
    this.halfWidth = width / 2 + CELL_METRES;
    this.halfDepth = depth / 2 + CELL_METRES;
    this.across = Math.ceil(width / CELL_METRES) + 3;
    this.down = Math.ceil(depth / CELL_METRES) + 3;
    this.last = new Int32Array(this.across * this.down).fill(EMPTY);
  }

  sort(members: readonly Member[]): void {
    for (let index = 0; index < this.size; index++) this.last[this.cells[index]!] = EMPTY;
    if (this.before.length < members.length) {
      this.before = new Int32Array(members.length * 2);
      this.cells = new Int32Array(members.length * 2);
      this.places = new Float64Array(members.length * 4);
    }
    const { last, before, cells, places, across, halfWidth, halfDepth } = this;
    const perMetre = 1 / CELL_METRES;
    this.members = members;
    this.size = members.length;
    for (let index = 0; index < members.length; index++) {
      const { x, z } = members[index]!;
      const cell = (((z + halfDepth) * perMetre) | 0) * across + (((x + halfWidth) * perMetre) | 0);
      places[index * 2] = x;
      places[index * 2 + 1] = z;
      cells[index] = cell;
      before[index] = last[cell]!;
      last[cell] = index;
    }
  }

  near({ x, z }: Spot, metres: number): Member[] {
    const { last, before, places, across, down } = this;
    const found: Member[] = [];
    // Among few members, it is quicker to try them all than to look in many cells.
    if (this.size < (2 * metres * metres) / (CELL_METRES * CELL_METRES)) {
      for (let index = 0; index < this.size; index++) {
        const dx = places[index * 2]! - x;
        const dz = places[index * 2 + 1]! - z;
        if (dx * dx + dz * dz <= metres * metres) found.push(this.members[index]!);
      }
      return found;
    }
    const west = indexAt((x - metres + this.halfWidth) / CELL_METRES, across);
    const east = indexAt((x + metres + this.halfWidth) / CELL_METRES, across);
    const south = indexAt((z + metres + this.halfDepth) / CELL_METRES, down);
    for (let row = indexAt((z - metres + this.halfDepth) / CELL_METRES, down); row <= south; row++) {
      for (let cell = row * across + west; cell <= row * across + east; cell++) {
        for (let index = last[cell]!; index !== EMPTY; index = before[index]!) {
          const dx = places[index * 2]! - x;
          const dz = places[index * 2 + 1]! - z;
          if (dx * dx + dz * dz <= metres * metres) found.push(this.members[index]!);
        }
      }
    }
    return found;
  }

  /** Pushes a member away from those within `gap`, which is at most 1 m, by up to `max` along each axis. */
  spread(index: number, gap: number, max: number): void {
    const { last, before, places, across } = this;
    const x = places[index * 2]!;
    const z = places[index * 2 + 1]!;
    const corner =
      (((z + this.halfDepth) / CELL_METRES - 0.5) | 0) * across + (((x + this.halfWidth) / CELL_METRES - 0.5) | 0);
    let pushX = 0;
    let pushZ = 0;
    let met = 0;
    for (let quarter = 0; quarter < 4; quarter++) {
      const cell = corner + (quarter & 1) + (quarter >> 1) * across;
      for (let other = last[cell]!; other !== EMPTY && met < MAX_NEIGHBOURS; other = before[other]!) {
        if (other === index) continue;
        // Two members on exactly the same spot separate by their order in the list.
        const dx = x - places[other * 2]! || (index - other) * 1e-6;
        const dz = z - places[other * 2 + 1]!;
        const squared = dx * dx + dz * dz;
        if (squared >= gap * gap) continue;
        const share = (gap / Math.sqrt(squared) - 1) / 2;
        pushX += dx * share;
        pushZ += dz * share;
        met++;
      }
    }
    if (met === 0) return;
    const member = this.members[index]!;
    member.x += clamp(pushX, -max, max);
    member.z += clamp(pushZ, -max, max);
  }
}
