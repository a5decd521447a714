// Shortest paths across a walk graph. Each goal has one Dijkstra search, which is cached and runs only as far as
// callers have needed. An answer never depends on earlier questions, so matches are deterministic.
import { distance, type Vec3 } from './vector.ts';
import { footingAt, isStraightWalk, type WalkGraph } from './walks.ts';

// Costs are whole decimetres, so that a ring of buckets can stand in for a heap.
const PER_METRE = 10;
const BUCKETS = 32;
/** Added to a step that ends near a wall, so that paths keep away from walls. */
const WALL_COST = 3;
const JUMP_COST = 12;
const UNREACHED = 0xffff;

/** About 24 MB of searches are kept for one level. */
const MAX_FOOTINGS_KEPT = 8_000_000;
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
  /** What was left in the buckets: each is a footing times their number, plus its bucket. */
  frontier: number[];
}

export class Paths {
  /** The links into a footing, and their costs, run from its entry in `firstLinkIn` up to the next footing's. */
  private readonly firstLinkIn: Int32Array;
  private readonly linksIn: Int32Array;
  private readonly costsIn: Uint8Array;
  private readonly searches = new Map<number, Search>();
  /** Empty between searches. A set for each search would take more memory than its answers. */
  private readonly buckets = Array.from({ length: BUCKETS }, (): number[] => []);

  /** `tollAt` gives an extra cost for stepping on to a footing, in metres and up to 1.4. */
  constructor(
    readonly graph: WalkGraph,
    tollAt: (footing: Vec3) => number = () => 0,
  ) {
    const { footings, links } = graph;
    this.firstLinkIn = new Int32Array(footings.length + 1);
    this.linksIn = new Int32Array(links.length);
    this.costsIn = new Uint8Array(links.length);
    // Each entry starts at the end of its footing's run, and counts down as the run is filled.
    for (const to of links) if (to >= 0) this.firstLinkIn[to]!++;
    for (let to = 1; to <= footings.length; to++) this.firstLinkIn[to]! += this.firstLinkIn[to - 1]!;
    links.forEach((to, link) => {
      if (to < 0) return;
      const metres = distance(footings[link >> 3]!, footings[to]!) + tollAt(footings[to]!);
      const length = Math.max(1, Math.round(metres * PER_METRE));
      const extra = (footings[to]!.isRoomy ? 0 : WALL_COST) + graph.jumps[link]! * JUMP_COST;
      const entry = --this.firstLinkIn[to]!;
      this.linksIn[entry] = link;
      this.costsIn[entry] = Math.min(BUCKETS - 1, length + extra);
    });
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
    const start = footingAt(graph, from);
    const end = footingAt(graph, goal);
    if (start < 0 || end < 0 || isStraightWalk(graph, start, end)) return goal;
    const landmark = this.landmarkFor(end, distance(from, goal));
    const steps = this.way(start, landmark, LOOKS[0]);
    const { ways } = this.search(start, landmark);
    for (let step = 0, at = start; step < Math.min(RUN_UP, steps.length); at = steps[step++]!) {
      if (!graph.jumps[at * 8 + ways[at]!]) continue;
      const { x, y, z } = graph.footings[steps[step]!]!;
      if (step < 2 || isStraightWalk(graph, start, at)) return { x, y, z, isLedge: true };
    }
    const look = LOOKS.find((count) => count <= steps.length && isStraightWalk(graph, start, steps[count - 1]!));
    return steps.length ? graph.footings[steps[(look ?? 1) - 1]!]! : goal;
  }

  /** A distant goal that moves would need a new search at every step, so a fixed landmark near it is used instead. */
  private landmarkFor(goal: number, metresAway: number): number {
    const { x, y, z } = this.graph.footings[goal]!;
    for (const spacing of LANDMARK_SPACINGS) {
      if (metresAway < spacing * LANDMARK_SPACINGS_AWAY) continue;
      const near = { x: Math.round(x / spacing) * spacing, y, z: Math.round(z / spacing) * spacing };
      const landmark = footingAt(this.graph, near);
      if (landmark >= 0 && isStraightWalk(this.graph, landmark, goal)) return landmark;
    }
    return goal;
  }

  private startSearch(goal: number): Search {
    const size = this.graph.footings.length;
    if (this.searches.size * size >= MAX_FOOTINGS_KEPT) this.searches.delete(this.searches.keys().next().value!);
    const costs = new Uint16Array(size).fill(UNREACHED);
    costs[goal] = 0;
    const search = { costs, ways: new Uint8Array(size), settled: -1, frontier: [goal * BUCKETS] };
    this.searches.set(goal, search);
    return search;
  }

  /** Dijkstra's search from `goal`, carried on until the cost of `from` is final. */
  private search(from: number, goal: number): Search {
    const search = this.searches.get(goal) ?? this.startSearch(goal);
    const { costs, ways, frontier } = search;
    if (!frontier.length || costs[from]! <= search.settled) return search;
    const { firstLinkIn, linksIn, costsIn, buckets } = this;
    for (const entry of frontier) buckets[entry % BUCKETS]!.push(Math.floor(entry / BUCKETS));
    let waiting = frontier.length;
    while (waiting && costs[from]! > search.settled) {
      const cost = ++search.settled;
      const bucket = buckets[cost % BUCKETS]!;
      for (let to = bucket.pop(); to !== undefined; to = bucket.pop()) {
        waiting--;
        if (costs[to] !== cost) continue;
        for (let entry = firstLinkIn[to]!, end = firstLinkIn[to + 1]!; entry < end; entry++) {
          const link = linksIn[entry]!;
          const total = cost + costsIn[entry]!;
          if (total >= costs[link >> 3]!) continue;
          costs[link >> 3] = total;
          ways[link >> 3] = link & 7;
          buckets[total % BUCKETS]!.push(link >> 3);
          waiting++;
        }
      }
    }
    search.frontier = new Array<number>(waiting);
    for (let bucket = 0; bucket < BUCKETS; bucket++) {
      for (let to = buckets[bucket]!.pop(); to !== undefined; to = buckets[bucket]!.pop())
        search.frontier[--waiting] = to * BUCKETS + bucket;
    }
    return search;
  }
}
