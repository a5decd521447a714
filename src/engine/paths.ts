// Shortest paths across a walk graph. Each goal has one Dijkstra search, which is cached and runs only as far as
// callers have needed. An answer never depends on earlier questions, so matches are deterministic.
import { hypot3 } from './maths.ts';
import type { Vec3 } from './vector.ts';
import { footingAt, footingNear, isStraightWalk, type WalkGraph } from './walks.ts';

// Costs are whole decimetres, so that a ring of buckets can stand in for a heap. No step costs as much as the whole ring.
const PER_METRE = 10;
const COST_BITS = 5;
const BUCKETS = 1 << COST_BITS;
const bucketOf = (cost: number): number => cost & (BUCKETS - 1);
/** Added to a step that ends near a wall, so that paths keep away from walls. */
const WALL_COST = 3;
const JUMP_COST = 12;
const UNREACHED = 0xffff;

/** About 24 MB of searches are kept for one level. */
const MAX_FOOTINGS_KEPT = 8_000_000;
/** A search goes this much further than it was asked to, since stopping and starting again takes time. */
const SPARE_COST = 40;
/** How many footings ahead a walker looks for a straight line. */
const LOOKS = [14, 9, 6, 4, 2];
/** A jump this few footings ahead is headed straight for. */
const RUN_UP = 5;
/** In metres. Each is used for goals at least this many spacings away. */
const LANDMARK_SPACINGS = [8, 4, 2];
const LANDMARK_SPACINGS_AWAY = 5;

export interface Waypoint extends Vec3 {
  /** It must be jumped on to. */
  isLedge?: true;
}

interface Search {
  costs: Uint16Array;
  /** For each footing, the direction in which to leave it. */
  ways: Uint8Array;
  /** Every cost up to this one is final. */
  settled: number;
  /** The footings that were left in the buckets, the first to be taken out first. */
  frontier: number[];
  /** It has been used lately, so it is passed over once when the oldest searches are forgotten. */
  isWanted: boolean;
}

export class Paths {
  /** The links into a footing run from its entry in `firstLinkIn` up to the next footing's. */
  private readonly firstLinkIn: Int32Array;
  /** Each is a link, with its cost in the lowest `COST_BITS`, so that a search reads one list. */
  private readonly linksIn: Int32Array;
  /** By goal, with the goals in the order that their searches began. */
  private readonly searches: (Search | undefined)[];
  private readonly goals: number[] = [];
  /**
   * Each bucket is a linked list of entries, which starts at its top and ends at 0. They are empty between searches,
   * because a set for each search would take more memory than its answers.
   */
  private readonly tops = new Int32Array(BUCKETS);
  private readonly queued: Int32Array;
  private readonly below: Int32Array;

  /** `tollAt` gives an extra cost for stepping on to a footing, in metres and up to 1.4. */
  constructor(
    readonly graph: WalkGraph,
    tollAt: (footing: Vec3) => number = () => 0,
  ) {
    const { footings, links } = graph;
    this.firstLinkIn = new Int32Array(footings.length + 1);
    this.linksIn = new Int32Array(links.length);
    this.searches = footings.map(() => undefined);
    this.queued = new Int32Array(links.length + 2);
    this.below = new Int32Array(links.length + 2);
    // Each entry starts at the end of its footing's run, and counts down as the run is filled.
    for (let link = 0; link < links.length; link++) if (links[link]! >= 0) this.firstLinkIn[links[link]!]!++;
    for (let to = 1; to <= footings.length; to++) this.firstLinkIn[to]! += this.firstLinkIn[to - 1]!;
    const tolls = footings.map((footing) => tollAt(footing));
    for (let link = 0; link < links.length; link++) {
      const to = links[link]!;
      if (to < 0) continue;
      const { x, y, z } = footings[link >> 3]!;
      const end = footings[to]!;
      const cost = Math.max(1, Math.round((hypot3(x - end.x, y - end.y, z - end.z) + tolls[to]!) * PER_METRE));
      const extra = (end.isRoomy ? 0 : WALL_COST) + graph.jumps[link]! * JUMP_COST;
      this.linksIn[--this.firstLinkIn[to]!] = (link << COST_BITS) + Math.min(BUCKETS - 1, cost + extra);
    }
  }

  /** The walk between two footings, with tight places counted as longer. Infinity if there is no way. */
  metres(from: number, goal: number): number {
    const cost = from < 0 || goal < 0 ? UNREACHED : this.search(from, goal).costs[from]!;
    return cost === UNREACHED ? Number.POSITIVE_INFINITY : cost / PER_METRE;
  }

  metresBetween(from: Vec3, goal: Vec3): number {
    return this.metres(footingAt(this.graph, from), footingAt(this.graph, goal));
  }

  /** Up to `most` footings that follow `from` on the way to `goal`. None if there is no way. */
  way(from: number, goal: number, most = Number.POSITIVE_INFINITY): number[] {
    const steps: number[] = [];
    if (from < 0 || goal < 0) return steps;
    const { ways, costs } = this.search(from, goal);
    const { links } = this.graph;
    if (costs[from] === UNREACHED) return steps;
    for (let at = from; at !== goal && steps.length < most; steps.push(at)) at = links[at * 8 + ways[at]!]!;
    return steps;
  }

  /** The point to head straight for now, on the way to `goal`. It is the goal itself if there is no way. */
  waypoint(from: Vec3, goal: Vec3): Waypoint {
    const { graph } = this;
    const { x, y, z } = goal;
    const start = footingNear(graph, from.x, from.y, from.z);
    const end = footingNear(graph, x, y, z);
    if (start < 0 || end < 0 || isStraightWalk(graph, start, end)) return goal;
    const landmark = this.landmarkFor(end, hypot3(from.x - x, from.y - y, from.z - z));
    const steps = this.way(start, landmark, LOOKS[0]);
    const { ways } = this.search(start, landmark);
    for (let step = 0, at = start; step < Math.min(RUN_UP, steps.length); at = steps[step++]!) {
      if (!graph.jumps[at * 8 + ways[at]!]) continue;
      const ledge = graph.footings[steps[step]!]!;
      if (step < 2 || isStraightWalk(graph, start, at)) return { x: ledge.x, y: ledge.y, z: ledge.z, isLedge: true };
    }
    for (let at = 0; at < LOOKS.length; at++) {
      const look = LOOKS[at]!;
      if (look <= steps.length && isStraightWalk(graph, start, steps[look - 1]!))
        return graph.footings[steps[look - 1]!]!;
    }
    return steps.length ? graph.footings[steps[0]!]! : goal;
  }

  /** A distant goal that moves would need a new search at every step, so a fixed landmark near it is used instead. */
  private landmarkFor(goal: number, metresAway: number): number {
    const { x, y, z } = this.graph.footings[goal]!;
    for (let at = 0; at < LANDMARK_SPACINGS.length; at++) {
      const spacing = LANDMARK_SPACINGS[at]!;
      if (metresAway < spacing * LANDMARK_SPACINGS_AWAY) continue;
      const landmark = footingNear(this.graph, Math.round(x / spacing) * spacing, y, Math.round(z / spacing) * spacing);
      if (landmark >= 0 && isStraightWalk(this.graph, landmark, goal)) return landmark;
    }
    return goal;
  }

  private startSearch(goal: number): Search {
    const size = this.graph.footings.length;
    while (this.goals.length * size >= MAX_FOOTINGS_KEPT) {
      const oldest = this.goals.shift()!;
      const kept = this.searches[oldest]!;
      if (kept.isWanted) this.goals.push(oldest);
      else this.searches[oldest] = undefined;
      kept.isWanted = false;
    }
    const costs = new Uint16Array(size).fill(UNREACHED);
    costs[goal] = 0;
    const search = { costs, ways: new Uint8Array(size), settled: -1, frontier: [goal], isWanted: false };
    this.searches[goal] = search;
    this.goals.push(goal);
    return search;
  }

  /** The search from `goal`, in which the cost of `from` is final. */
  private search(from: number, goal: number): Search {
    const search = this.searches[goal] ?? this.startSearch(goal);
    search.isWanted = true;
    if (search.costs[from]! > search.settled && search.frontier.length) this.carryOn(search, from);
    return search;
  }

  private carryOn(search: Search, from: number): void {
    search.settled = this.settle(search, from);
    search.frontier = this.emptyBuckets(search.costs);
  }

  /** Dijkstra's algorithm. It returns the cost up to which it got, and leaves its frontier in the buckets. */
  private settle(search: Search, from: number): number {
    const { firstLinkIn, linksIn, tops, queued, below } = this;
    const { costs, ways, frontier } = search;
    let entries = 0;
    for (let at = frontier.length - 1; at >= 0; at--) {
      const bucket = bucketOf(costs[frontier[at]!]!);
      queued[++entries] = frontier[at]!;
      below[entries] = tops[bucket]!;
      tops[bucket] = entries;
    }
    let cost = search.settled;
    for (let taken = 0; taken < entries && cost < costs[from]! + SPARE_COST; ) {
      cost++;
      for (let entry = tops[bucketOf(cost)]!; entry; entry = below[entry]!) {
        taken++;
        const to = queued[entry]!;
        if (costs[to] !== cost) continue;
        for (let at = firstLinkIn[to]!, end = firstLinkIn[to + 1]!; at < end; at++) {
          const link = linksIn[at]! >> COST_BITS;
          const total = cost + (linksIn[at]! & (BUCKETS - 1));
          const footing = link >> 3;
          if (total >= costs[footing]!) continue;
          costs[footing] = total;
          ways[footing] = link & 7;
          queued[++entries] = footing;
          below[entries] = tops[bucketOf(total)]!;
          tops[bucketOf(total)] = entries;
        }
      }
      tops[bucketOf(cost)] = 0;
    }
    return cost;
  }

  /** Returns their footings, without those that have since been reached more cheaply. */
  private emptyBuckets(costs: Uint16Array): number[] {
    const { tops, queued, below } = this;
    const left: number[] = [];
    for (let bucket = 0; bucket < BUCKETS; bucket++) {
      for (let entry = tops[bucket]!; entry; entry = below[entry]!)
        if (bucketOf(costs[queued[entry]!]!) === bucket) left.push(queued[entry]!);
    }
    tops.fill(0);
    return left;
  }
}
