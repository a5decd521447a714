// Builds a field from its map file, which is the one source of its scenery, its solids and the bots' paths.
import { cached } from '../../../src/engine/cached.ts';
import { crowdingIn } from '../../../src/engine/crowding.ts';
import { checked, type MapFault } from '../../../src/engine/map-fields.ts';
import { cos, indexAt, radians, sin } from '../../../src/engine/maths.ts';
import { type Build, fits, floorUnder } from '../../../src/engine/mover.ts';
import { flatDistance, type Spot, type Vec3 } from '../../../src/engine/vector.ts';
import { buildWorld, groundAt, type Solid, type World } from '../../../src/engine/world.ts';
import { metresOutside, type Surface, surfaceAt, surfacesOf, terrainOf, WATER_LEVEL } from './ground.ts';
import { type FieldMap, fileSchema, type Patch } from './map-file.ts';
import { PROP_PIECES, type PropKind } from './props.ts';

export const PLAYERS = { min: 1, max: 32 };

/** Every snowman is this size, however much snow he has lost. */
export const BUILD: Build = { radius: 0.55, height: 1.9, stepHeight: 0.45 };
export const EYE_METRES = 1.55;

export interface Prop extends Vec3 {
  kind: PropKind;
  yaw: number;
  scale: number;
}

export interface Field {
  world: World;
  patches: readonly Patch[];
  /** From `surfacesOf`, so that most steps need not look at the patches. */
  surfaces: readonly (Surface | undefined)[];
  props: readonly Prop[];
  presents: readonly Vec3[];
  /** Where the spikes hang, if there are any. */
  archway: Prop | undefined;
  /** By team, with the places round each where its snowmen appear. */
  bases: readonly (Vec3 & { places: readonly Vec3[] })[];
  /** Everywhere that is safe to appear. */
  places: readonly Vec3[];
}

/** A prop's solids reach this far below its foot, so that nothing passes under one on a slope. */
const FOUNDATION_METRES = 3;

/** A prop is one to four solids. */
export const MAX_SOLIDS_TOGETHER = 24;

const PLACE_SPACING_METRES = 1.5;
const BASE_METRES = 4.6;
const CLEAR_OF_DANGER_METRES = 3;

function solidsOf({ kind, x, y, z, yaw, scale }: Prop): Solid[] {
  return PROP_PIECES[kind].map((piece) => {
    const below = piece.y === 0 && piece.form !== 'ramp' ? FOUNDATION_METRES : 0;
    return {
      form: piece.form,
      x: x + (piece.x * cos(yaw) + piece.z * sin(yaw)) * scale,
      y: y + piece.y * scale - below,
      z: z + (piece.z * cos(yaw) - piece.x * sin(yaw)) * scale,
      width: piece.width * scale,
      height: piece.height * scale + below,
      depth: piece.depth * scale,
      yaw,
    };
  });
}

function safePlaces(world: World, patches: readonly Patch[], archway: Prop | undefined): Vec3[] {
  const roomy = { radius: BUILD.radius + 0.25, height: BUILD.height, stepHeight: 0 };
  const [across, down] = [world.width, world.depth].map((extent) => Math.floor(extent / 2 / PLACE_SPACING_METRES));
  const places: Vec3[] = [];
  for (let row = -down!; row <= down!; row++) {
    for (let column = -across!; column <= across!; column++) {
      const [x, z] = [column * PLACE_SPACING_METRES, row * PLACE_SPACING_METRES];
      const place = { x, y: groundAt(world, x, z), z };
      const isNearWater = patches.some(
        (each) => each.kind === 'water' && metresOutside(each, x, z) < CLEAR_OF_DANGER_METRES,
      );
      const isNearSpikes = archway && flatDistance(archway, place) < CLEAR_OF_DANGER_METRES * 2;
      if (!isNearWater && !isNearSpikes && fits(world, roomy, place)) places.push(place);
    }
  }
  return places;
}

function buildField(map: FieldMap): Field {
  const { width, depth } = map;
  const opposite = ({ x, z }: Spot): Spot => ({ x: -x, z: -z });
  const twinned = <Item extends Spot>(items: readonly Item[], twin?: (item: Item) => Partial<Item>): Item[] =>
    items.flatMap((item) =>
      map.isTwinned && (item.x || item.z || 'to' in item)
        ? [item, { ...item, ...opposite(item), ...twin?.(item) }]
        : [item],
    );
  // Every step reads the patches, which is quicker when all have the same fields in the same order.
  const patches = twinned(map.patches, ({ to }) => ({ to: to && opposite(to) })).map(
    ({ kind, x, z, radius, to }): Patch => ({ kind, x, z, radius, to }),
  );
  const bare = { width, depth, solids: [], terrain: terrainOf(width, depth, twinned(map.hills), patches) };
  // A prop in water, such as a bridge, stands at the height of the bank.
  const onGround = ({ x, z }: Spot): Vec3 => ({ x, y: Math.max(0, groundAt(bare, x, z)), z });
  const props = twinned(map.props, ({ turn }) => ({ turn: turn + 180 })).map(
    (prop): Prop => ({ kind: prop.kind, ...onGround(prop), yaw: radians(prop.turn), scale: prop.scale }),
  );
  const world = buildWorld({ ...bare, solids: props.flatMap(solidsOf) });
  const archway = props.find(({ kind }) => kind === 'archway');
  const places = safePlaces(world, patches, archway);
  return {
    world,
    patches,
    surfaces: surfacesOf(width, depth, patches),
    props,
    // A present lies on whatever low thing is there, such as a lookout, but under an archway.
    presents: twinned(map.presents).map(({ x, z }) => ({
      x,
      y: floorUnder(world, BUILD, { x, y: onGround({ x, z }).y + 2.5, z }),
      z,
    })),
    archway,
    bases: twinned(map.bases).map((base) => ({
      ...onGround(base),
      places: places.filter((place) => flatDistance(place, base) <= BASE_METRES),
    })),
    places,
  };
}

/** The field as the rules see it. `firstHit(field.world, from, to)` says whether something is in the way. */
export const fieldOf = cached(buildField);

/** Whether feet at this point are in water. */
export const isInWater = ({ patches }: Field, { x, y, z }: Vec3): boolean =>
  y < WATER_LEVEL && surfaceAt(patches, x, z) === 'water';

/** What someone who is standing here stands on. The top of any prop counts as stone. */
export function footingOf({ world, patches, surfaces }: Field, { x, y, z }: Vec3): Surface {
  if (y > groundAt(world, x, z) + 0.02) return 'stone';
  const { width, depth } = world;
  return surfaces[indexAt(z + depth / 2, depth) * width + indexAt(x + width / 2, width)] ?? surfaceAt(patches, x, z);
}

function faultIn(map: FieldMap): MapFault {
  for (const list of ['bases', 'props', 'presents'] as const) {
    const outside = map[list].findIndex(({ x, z }) => Math.abs(x) > map.width / 2 || Math.abs(z) > map.depth / 2);
    if (outside >= 0) return { path: [list, outside], message: 'this is off the field' };
  }
  const { world, props, bases, places, presents } = fieldOf(map);
  const crowding = crowdingIn(world, MAX_SOLIDS_TOGETHER);
  if (crowding) return { path: ['props'], message: crowding };
  const archways = props.filter(({ kind }) => kind === 'archway').length;
  if (archways > 1) return { path: ['props'], message: `a field has at most one archway, and this has ${archways}` };
  if (bases.length !== 0 && bases.length !== 2) {
    return { path: ['bases'], message: `a field has two bases or none, and this has ${bases.length}` };
  }
  const cramped = bases.find((base) => base.places.length < PLAYERS.max / 2);
  if (cramped) {
    return { path: ['bases'], message: `a whole team has no room to stand at x ${cramped.x}, z ${cramped.z}` };
  }
  if (places.length < PLAYERS.max * 2) return { path: [], message: 'there is too little open ground to appear on' };
  const buried = presents.find((present) => !fits(world, BUILD, present));
  return buried && { path: ['presents'], message: `nobody can reach the one at x ${buried.x}, z ${buried.z}` };
}

export const mapSchema = checked(fileSchema, faultIn);
