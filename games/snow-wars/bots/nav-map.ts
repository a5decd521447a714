// Navigation data that all bots share: the dry paths across a field, and the open places to head for.
import { cached } from '../../../src/engine/cached.ts';
import { hypot } from '../../../src/engine/maths.ts';
import { Paths } from '../../../src/engine/paths.ts';
import { flatDistance, pointOf, type Spot, type Vec3 } from '../../../src/engine/vector.ts';
import {
  buildWalkGraph,
  cellAt,
  type Footing,
  footingAt,
  type Grid,
  middleOf,
  reachableFrom,
  WAYS,
  type WalkGraph,
} from '../../../src/engine/walks.ts';
import { groundAt } from '../../../src/engine/world.ts';
import { BUILD, type Field, fieldOf } from '../rules/field.ts';
import { metresOutside, surfaceAt } from '../rules/ground.ts';
import type { FieldMap } from '../rules/map-file.ts';

export interface NavMap {
  field: Field;
  graph: WalkGraph;
  paths: Pick<Paths, 'waypoint' | 'metresBetween'>;
  /** By cell of the walk graph: one of the three kinds below. */
  cells: Uint8Array;
  /** By cell: no water is nearer than this to its middle. */
  metresToWater: Float32Array;
  /** By square of `squares`: its most open place. Moving goals are snapped to these, so that their paths are shared. */
  posts: readonly (Vec3 | undefined)[];
  squares: Grid;
}

export const [BLOCKED, OPEN, WET] = [0, 1, 2];

const CELL_METRES = 1;
const POST_METRES = 3;
/** Each step this near to the archway counts as longer, for the wait at its spikes. */
const GATE_METRES = 3.5;
const GATE_TOLL_METRES = 1.2;
/** Anything higher than this over water is a bridge. */
const DECK_METRES = 0.1;

function minMetresToWater({ patches }: Field, { x, z }: Spot): number {
  let min = Number.POSITIVE_INFINITY;
  for (const patch of patches) if (patch.kind === 'water') min = Math.min(min, metresOutside(patch, x, z));
  return min;
}

function isNearWater(field: Field, spot: Spot, metres: number): boolean {
  if (minMetresToWater(field, spot) >= metres) return false;
  // Ice or stone may lie over the water, so only the surface itself can tell.
  return WAYS.some((way) => {
    const step = way.x && way.z ? metres * Math.SQRT1_2 : metres;
    return surfaceAt(field.patches, spot.x + way.x * step, spot.z + way.z * step) === 'water';
  });
}

/** Every walk graph node that can be reached from a spawn point, which leaves out the tops of rocks and roofs. */
function reachable({ graph }: Paths, { places }: Field): Footing[] {
  const found = reachableFrom(
    graph,
    places.map((place) => footingAt(graph, place)),
  );
  return [...found].map((footing) => graph.footings[footing]!);
}

function buildNavMap(field: Field): NavMap {
  const { world, archway } = field;
  const isShunned = (at: Vec3, metres: number): boolean =>
    isNearWater(field, at, metres) && (at.y < DECK_METRES || at.y - groundAt(world, at.x, at.z) < DECK_METRES);
  const tollAt = (at: Vec3): number => (archway && flatDistance(at, archway) < GATE_METRES ? GATE_TOLL_METRES : 0);
  const paths = new Paths(buildWalkGraph(world, BUILD, { cellMetres: CELL_METRES, isShunned }), tollAt);
  const { graph } = paths;
  const cells = new Uint8Array(graph.columns * graph.rows).map((_, cell) =>
    isNearWater(field, middleOf(graph, cell), BUILD.radius) ? WET : BLOCKED,
  );
  const metresToWater = Float32Array.from(cells, (_, cell) => minMetresToWater(field, middleOf(graph, cell)));
  const squares = {
    columns: Math.ceil(world.width / POST_METRES),
    rows: Math.ceil(world.depth / POST_METRES),
    cellMetres: POST_METRES,
  };
  const posts = new Array<Footing | undefined>(squares.columns * squares.rows).fill(undefined);
  for (const footing of reachable(paths, field)) {
    cells[footing.cell] = OPEN;
    const square = cellAt(squares, footing.x, footing.z);
    const awkwardness = (each: Footing): number =>
      flatDistance(each, middleOf(squares, square)) + (each.isRoomy ? 0 : POST_METRES);
    const post = posts[square];
    if (!post || awkwardness(footing) < awkwardness(post)) posts[square] = footing;
  }
  return { field, graph, paths, cells, metresToWater, posts: posts.map((post) => post && pointOf(post)), squares };
}

/**
 * The same navigation map of a symmetric field, rotated by 180°. Searches break ties towards one corner, which would
 * give the two teams different routes, so half of all bots use this one.
 */
export function upsideDown(nav: NavMap): NavMap {
  const { field, graph, paths, cells, metresToWater, posts, squares } = nav;
  const opposite = ({ x, y, z }: Vec3): Vec3 => ({ x: -x, y, z: -z });
  const turned: NavMap['paths'] = {
    metresBetween: (from, goal) => paths.metresBetween(opposite(from), opposite(goal)),
    waypoint(from, goal) {
      const twin = opposite(goal);
      const waypoint = paths.waypoint(opposite(from), twin);
      return waypoint === twin ? goal : opposite(waypoint);
    },
  };
  const twins = posts.map((post) => post && opposite(post)).reverse();
  return { field, graph, paths: turned, cells, metresToWater, posts: twins, squares };
}

/** The paths across a field, and the places to fight from. */
export const navMapOf = cached((map: FieldMap) => buildNavMap(fieldOf(map)));

export const groundKind = ({ cells, graph }: NavMap, x: number, z: number): number => cells[cellAt(graph, x, z)]!;

/** A quick way to rule out any wet cell within `metres`. */
export const isInland = ({ metresToWater, graph }: NavMap, { x, z }: Spot, metres: number): boolean =>
  metresToWater[cellAt(graph, x, z)]! > metres + 2 * CELL_METRES;

/** A place to stand that is close to a spot, which may itself be in water, in a prop or off the field. */
export function postNear({ posts, squares }: NavMap, spot: Spot): Vec3 {
  let nearest = posts[cellAt(squares, spot.x, spot.z)];
  if (nearest) return nearest;
  let min = Number.POSITIVE_INFINITY;
  for (const post of posts) {
    const metres = post ? hypot(post.x - spot.x, post.z - spot.z) : min;
    if (metres >= min) continue;
    nearest = post;
    min = metres;
  }
  return nearest!;
}
