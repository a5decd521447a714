// A twinned field while it is being laid out. Whatever is added has a twin half a turn round the middle.
import { cos, hypot, radians, sin } from '../../../../src/engine/maths.ts';
import { between, pick, type Random } from '../../../../src/engine/random.ts';
import { flatDistance, type Spot } from '../../../../src/engine/vector.ts';
import { metresOutside } from '../../rules/ground.ts';
import type { FieldMap, Hill, Patch } from '../../rules/map-file.ts';
import { PROP_PIECES, type PropKind } from '../../rules/props.ts';

/** Wide enough for two snowmen to pass between one prop and the next. */
const GAP_METRES = 2.4;
const BASE_METRES = 3.2;
const TRIES = 40;

/** The editor's grid. */
const snapped = (metres: number): number => Math.round(metres * 2) / 2 || 0;
const onGrid = ({ x, z }: Spot): Spot => ({ x: snapped(x), z: snapped(z) });
const withTwin = ({ x, z }: Spot): Spot[] => [
  { x, z },
  { x: -x, z: -z },
];

export const MIDDLE: Spot = { x: 0, z: 0 };

/** A bearing is in degrees, as a prop's turn is. */
export const around = (bearing: number, metres: number, from = MIDDLE): Spot => ({
  x: from.x + sin(radians(bearing)) * metres,
  z: from.z + cos(radians(bearing)) * metres,
});

export class Site {
  readonly bases: Spot[] = [];
  readonly hills: Hill[] = [];
  readonly patches: Patch[] = [];
  readonly props: (Spot & Pick<FieldMap['props'][number], 'kind'> & { turn?: number; scale?: number })[] = [];
  readonly presents: Spot[] = [];
  private readonly taken: (Spot & { radius: number })[] = [];

  constructor(
    readonly random: Random,
    readonly width: number,
    readonly depth: number,
  ) {}

  between(min: number, max: number): number {
    return between(this.random, min, max);
  }

  base(at: Spot): void {
    this.bases.push(onGrid(at));
    this.take(at, BASE_METRES);
  }

  hill(at: Spot, radius: number, height: number): void {
    this.hills.push({ ...onGrid(at), radius: snapped(radius), height: snapped(height) });
  }

  patch(kind: Patch['kind'], at: Spot, radius: number, to?: Spot): void {
    this.patches.push({ kind, ...onGrid(at), radius: snapped(radius), ...(to && { to: onGrid(to) }) });
  }

  present(at: Spot): void {
    this.presents.push(onGrid(at));
    this.take(at, 0);
  }

  prop(kind: PropKind, at: Spot, degrees = 0, scale = 1): void {
    const turn = (Math.round(degrees / 5) * 5) % 360;
    this.props.push({ kind, ...onGrid(at), ...(turn !== 0 && { turn }), ...(scale !== 1 && { scale }) });
    for (const { z, width, depth } of PROP_PIECES[kind])
      this.take(around(turn, z * scale, at), (Math.max(width, depth) * scale) / 2);
  }

  /** Whether something of this radius could stand here, on dry ground and clear of everything else and its own twin. */
  isFree(at: Spot, radius: number): boolean {
    const room = radius + GAP_METRES;
    const isWet = (spot: Spot): boolean =>
      this.patches.some((patch) => patch.kind === 'water' && metresOutside(patch, spot.x, spot.z) < room);
    return (
      Math.abs(at.x) + room <= this.width / 2 &&
      Math.abs(at.z) + room <= this.depth / 2 &&
      hypot(at.x, at.z) >= radius + GAP_METRES / 2 &&
      !withTwin(at).some(isWet) &&
      this.taken.every((other) => flatDistance(at, other) >= other.radius + room)
    );
  }

  /** Places a prop unless it has no room. */
  offer(kind: PropKind, at: Spot, degrees = 0, scale = 1): boolean {
    const [{ width, depth }] = PROP_PIECES[kind];
    const isFree = this.isFree(at, (Math.max(width, depth) * scale) / 2);
    if (isFree) this.prop(kind, at, degrees, scale);
    return isFree;
  }

  anywhere(): Spot {
    return { x: this.between(-this.width / 2, 0), z: this.between(-this.depth / 2, this.depth / 2) };
  }

  /** Places up to `count` props of these kinds wherever there is room. */
  scatter(kinds: readonly PropKind[], count: number): void {
    for (let placed = 0, tries = 0; placed < count && tries < count * TRIES; tries++) {
      const kind = pick(this.random, kinds);
      const scale = ['pine', 'blossom', 'crystal'].includes(kind) ? pick(this.random, [1, 1.1, 1.25]) : 1;
      if (this.offer(kind, this.anywhere(), this.between(0, 360), scale)) placed++;
    }
  }

  private take(at: Spot, radius: number): void {
    for (const spot of withTwin(at)) this.taken.push({ ...spot, radius });
  }
}
