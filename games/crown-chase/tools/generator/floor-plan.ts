// A stage while it is being laid out. Whatever is added off the middle line is mirrored from west to east.
import { hypot } from '../../../../src/engine/maths.ts';
import { between, pick, type Random } from '../../../../src/engine/random.ts';
import type { Spot } from '../../../../src/engine/vector.ts';
import type { Room } from '../../rules/map-file.ts';
import { PROP_SIZES, type PropKind } from '../../rules/props.ts';
import { BALCONY, WALL } from '../../rules/stage.ts';

export interface Area extends Spot {
  width: number;
  depth: number;
}

export type RoomStyle = Pick<Room, 'name' | 'flooring'>;

export const START_METRES = 3.5;
/** Between two things, room for one runner to pass another. */
const GAP_METRES = 2;
const TRIES = 40;
const STAIRS_METRES = 3;

const tidy = (metres: number): number => Math.round(metres * 20) / 20 || 0;
const sidesOf = (x: number): number[] => (x ? [1, -1] : [1]);
const turned = (degrees: number): { turn?: number } => (degrees ? { turn: degrees } : {});

const gapBetween = (one: Area, other: Area): number =>
  hypot(
    Math.max(0, Math.abs(one.x - other.x) - (one.width + other.width) / 2),
    Math.max(0, Math.abs(one.z - other.z) - (one.depth + other.depth) / 2),
  );

function footprintOf(kind: PropKind, { x, z }: Spot, turn: number): Area {
  const { width, depth } = PROP_SIZES[kind];
  if (turn % 90) return { x, z, width: Math.max(width, depth), depth: Math.max(width, depth) };
  return turn % 180 ? { x, z, width: depth, depth: width } : { x, z, width, depth };
}

export class FloorPlan {
  /** As a map file holds them. */
  readonly lists = { rooms: [], walls: [], decks: [], stairs: [], props: [] } as Record<
    'rooms' | 'walls' | 'decks' | 'stairs' | 'props',
    object[]
  >;
  private readonly taken: Area[] = [];

  /** `styles` are used up, one for each room. */
  constructor(
    readonly random: Random,
    readonly width: number,
    readonly depth: number,
    private readonly styles: RoomStyle[],
  ) {}

  /** A whole number of half metres. */
  between(min: number, max: number): number {
    return Math.round(between(this.random, min, max) * 2) / 2 || 0;
  }

  room({ x, z, width, depth }: Area, y = 0): void {
    for (const side of sidesOf(x))
      this.lists.rooms.push({ ...this.styles.pop(), x: x * side, z, width, depth, ...(y && { y }) });
  }

  /** It runs along x or along z. */
  wall(from: Spot, to: Spot): void {
    for (const side of sidesOf(from.x + to.x))
      this.lists.walls.push({ x: tidy(from.x * side), z: from.z, to: { x: tidy(to.x * side), z: to.z } });
    const [width, depth] = [to.x - from.x, to.z - from.z].map((length) => Math.abs(length) + WALL.thickness);
    this.take({ x: (from.x + to.x) / 2, z: (from.z + to.z) / 2, width: width!, depth: depth! });
  }

  /** It is a room too. */
  deck(area: Area, height: number): void {
    for (const side of sidesOf(area.x)) this.lists.decks.push({ ...area, x: area.x * side, height });
    this.room(area, height);
    this.take(area);
  }

  /** They end at `top`, and are climbed in the direction of `turn`, which is a right angle. */
  stairs(top: Spot, turn: number, height: number): void {
    const depth = height < BALCONY.minHeight ? 2.5 : 6.5;
    const isAlongX = turn % 180 !== 0;
    const back = (turn === 0 || turn === 90 ? -depth : depth) / 2;
    const [x, z] = isAlongX ? [top.x + back, top.z] : [top.x, top.z + back];
    for (const side of sidesOf(x))
      this.lists.stairs.push({ x: x * side, z, width: STAIRS_METRES, depth, height, ...turned(turn * side) });
    this.take({ x, z, width: isAlongX ? depth : STAIRS_METRES, depth: isAlongX ? STAIRS_METRES : depth });
  }

  prop(kind: PropKind, at: Spot, turn = 0): void {
    for (const side of sidesOf(tidy(at.x)))
      this.lists.props.push({ kind, x: tidy(at.x * side), z: tidy(at.z), ...turned(turn * side) });
    this.take(footprintOf(kind, at, turn));
  }

  /** The ring where everyone starts is kept clear. */
  pedestal(z: number): void {
    this.prop('pedestal', { x: 0, z });
    this.take({ x: 0, z, width: START_METRES * 1.5, depth: START_METRES * 1.5 });
  }

  /** Places a prop unless it has no room. */
  offer(kind: PropKind, at: Spot, turn = 0): boolean {
    const area = footprintOf(kind, at, turn);
    const isClearOfTwin = !at.x || Math.abs(at.x) * 2 - area.width >= GAP_METRES;
    const isFree = isClearOfTwin && this.taken.every((other) => gapBetween(area, other) >= GAP_METRES);
    if (isFree) this.prop(kind, at, turn);
    return isFree;
  }

  /** Places a prop with its back to an edge of the stage, `along` metres from that edge's middle. */
  offerAtEdge(kind: PropKind, edge: 'north' | 'west' | 'south', along: number): boolean {
    const inset = PROP_SIZES[kind].depth / 2;
    if (edge === 'west') return this.offer(kind, { x: inset - this.width / 2, z: along }, 90);
    const z = this.depth / 2 - inset;
    return edge === 'north' ? this.offer(kind, { x: along, z: -z }) : this.offer(kind, { x: along, z }, 180);
  }

  /** Places up to `count` props of these kinds along the edges, clear of the corners. */
  line(kinds: readonly PropKind[], count: number, edges: readonly ('north' | 'west' | 'south')[]): void {
    this.repeat(count, () => {
      const edge = pick(this.random, edges);
      const along =
        edge === 'west' ? this.between(4 - this.depth / 2, this.depth / 2 - 4) : this.between(4 - this.width / 2, -3);
      return this.offerAtEdge(pick(this.random, kinds), edge, along);
    });
  }

  /** Places up to `count` props of these kinds out on the floor, where a holder can run round them. */
  scatter(kinds: readonly PropKind[], count: number): void {
    this.repeat(count, () => {
      const at = { x: this.between(4 - this.width / 2, 0), z: this.between(4 - this.depth / 2, this.depth / 2 - 4) };
      return this.offer(pick(this.random, kinds), at, at.x ? pick(this.random, [0, 20, 70, 90, -25]) : 0);
    });
  }

  private repeat(count: number, place: () => boolean): void {
    for (let placed = 0, tries = 0; placed < count && tries < count * TRIES; tries++) if (place()) placed++;
  }

  private take(area: Area): void {
    for (const side of sidesOf(area.x)) this.taken.push({ ...area, x: area.x * side });
  }
}
