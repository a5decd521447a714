// The places where a player might sit out a match, found from the field itself.
import { cached } from '../../../src/engine/cached.ts';
import { bestBy, TAU } from '../../../src/engine/maths.ts';
import { firstHit } from '../../../src/engine/ray.ts';
import { ahead, distance, flatDistance, raised, type Spot, type Vec3 } from '../../../src/engine/vector.ts';
import { EYE_METRES, type Field } from '../rules/field.ts';
import type { Config } from '../rules/state.ts';
import { hasTeams } from '../rules/teams.ts';
import { type NavMap, navMapOf, postNear } from './nav-map.ts';

/** Presents this near to a spot can be taken without leaving it. */
const HANDY_METRES = 3;
/** Cover is looked for this near, in this many directions. */
const COVER_METRES = 4;
const DIRECTIONS = 12;
/** Two spots nearer than this are the same. */
const APART_METRES = 4;

/** How many directions he cannot be hit from. The edge of the field counts as cover. */
function coverAt({ world }: Field, place: Vec3): number {
  const chest = raised(place, EYE_METRES / 2);
  let covered = 0;
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    const end = ahead(chest, (direction / DIRECTIONS) * TAU, COVER_METRES);
    const isOff = Math.abs(end.x) > world.width / 2 || Math.abs(end.z) > world.depth / 2;
    if (isOff || firstHit(world, chest, end) !== undefined) covered++;
  }
  return covered;
}

const spotsOn = cached(({ field, posts }: NavMap): Vec3[] => {
  const { presents } = field;
  const open = posts.filter((post) => post !== undefined);
  const handy = (place: Vec3): number => presents.filter((present) => distance(place, present) < HANDY_METRES).length;
  return [
    bestBy(presents, (present) => handy(present) * DIRECTIONS + coverAt(field, present) + present.y),
    bestBy(open, ({ y }) => y),
    bestBy(open, (place) => coverAt(field, place)),
  ].filter((spot) => spot !== undefined);
});

/** The best place to wait for presents, the highest ground, the deepest nook, and in teams each base. */
export function campingSpots(config: Config): Spot[] {
  const nav = navMapOf(config.map);
  const spots = [...spotsOn(nav), ...(hasTeams(config) ? nav.field.bases : [])];
  return spots
    .filter((spot, index) => spots.slice(0, index).every((other) => flatDistance(spot, other) > APART_METRES))
    .map(({ x, z }) => ({ x, z }));
}

/** Where he stands to hold a spot: on its present if it has one, and else on the open ground nearest to it. */
export function standingAt({ map }: Config, spot: Spot): Vec3 {
  const nav = navMapOf(map);
  return nav.field.presents.find((present) => flatDistance(present, spot) < 1) ?? postNear(nav, spot);
}
