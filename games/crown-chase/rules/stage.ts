// Builds a stage from its map file, which is the one source of its scenery, its solids and the bots' paths.
import { cached } from '../../../src/engine/cached.ts';
import { radians, TAU } from '../../../src/engine/maths.ts';
import type { Build } from '../../../src/engine/mover.ts';
import { ahead, flatDistance, type Spot, type Vec3, yawTowards } from '../../../src/engine/vector.ts';
import { buildWorld, type Solid, type World } from '../../../src/engine/world.ts';
import type { StageMap } from './map-file.ts';
import { PROP_SIZES, type PropKind } from './props.ts';

export type { StageMap };

export const PLAYERS = { min: 2, max: 8 };

/** Every contestant is this size, whatever she looks like. */
export const BUILD: Build = { radius: 0.45, height: 1.8, stepHeight: 0.35 };

export const WALL = { thickness: 0.5, height: 2.7 };

/** A deck this high or more is a slab that can be walked under. A lower one is solid to the ground. */
export const BALCONY = { minHeight: 2.4, thickness: 0.3 };

/** Walls, and furniture taller than this, cannot be stood on. */
export const TALLEST_PERCH_METRES = 1.2;

const SKY_METRES = 60;

/** From the front of a vanity to the middle of its mat. */
const MAT_OFFSET_METRES = 0.65;

export interface Prop extends Solid {
  kind: PropKind;
}

export interface Vanity {
  prop: Prop;
  /** Where its user stands. */
  mat: Vec3;
}

export interface Stage {
  /** The collision world. Whatever cannot be stood on is extended up to the next deck, or the sky. */
  world: World;
  /** The same solids at their visible heights, for camera collision. */
  scenery: World;
  props: readonly Prop[];
  /** Each runs along its own z. */
  walls: readonly Solid[];
  decks: readonly Solid[];
  stairs: readonly Solid[];
  pedestal: Prop;
  vanities: readonly Vanity[];
}

export const isOver = (at: Spot, { x, z, width, depth }: Spot & { width: number; depth: number }): boolean =>
  Math.abs(at.x - x) <= width / 2 && Math.abs(at.z - z) <= depth / 2;

const wallOf = (wall: StageMap['walls'][number]): Solid => ({
  form: 'box',
  x: (wall.x + wall.to.x) / 2,
  y: wall.y,
  z: (wall.z + wall.to.z) / 2,
  width: WALL.thickness,
  height: WALL.height,
  depth: flatDistance(wall, wall.to) + WALL.thickness,
  yaw: yawTowards(wall, wall.to),
});

function deckOf({ height: top, ...patch }: StageMap['decks'][number]): Solid {
  const height = top < BALCONY.minHeight ? top : BALCONY.thickness;
  return { form: 'box', ...patch, y: top - height, height, yaw: 0 };
}

function buildStage(map: StageMap): Stage {
  const { width, depth } = map;
  const props = map.props.map(({ turn, ...prop }): Prop => ({ ...prop, ...PROP_SIZES[prop.kind], yaw: radians(turn) }));
  const stairs = map.stairs.map(({ turn, ...flight }): Solid => ({ form: 'ramp', ...flight, yaw: radians(turn) }));
  const [walls, decks] = [map.walls.map(wallOf), map.decks.map(deckOf)];
  function unclimbable(solid: Solid): Solid {
    if (solid.height <= TALLEST_PERCH_METRES) return solid;
    const ceilings = decks.filter((deck) => deck.y > solid.y && isOver(solid, deck)).map(({ y }) => y);
    return { ...solid, height: Math.min(SKY_METRES, ...ceilings) - solid.y };
  }
  return {
    world: buildWorld({ width, depth, solids: [...[...props, ...walls].map(unclimbable), ...decks, ...stairs] }),
    scenery: buildWorld({ width, depth, solids: [...props, ...walls, ...decks, ...stairs] }),
    props,
    walls,
    decks,
    stairs,
    pedestal: props.find(({ kind }) => kind === 'pedestal')!,
    vanities: props
      .filter(({ kind }) => kind === 'vanity')
      .map((prop) => ({ prop, mat: ahead(prop, prop.yaw, prop.depth / 2 + MAT_OFFSET_METRES) })),
  };
}

/** The level as the rules see it: its solids, its vanities and its props. */
export const stageOf = cached(buildStage);

/** Evenly spaced round the pedestal, so that it is equally far from everyone. */
export const startingPlaces = (map: StageMap, players: number): Vec3[] =>
  Array.from({ length: players }, (_, place) =>
    ahead(stageOf(map).pedestal, ((place + 0.5) / players) * TAU, map.startRadius),
  );

/** Standing on its furniture counts, and a balcony over it does not. */
export const isInRoom = (room: StageMap['rooms'][number], { x, y, z }: Vec3): boolean =>
  Math.abs(x - room.x) <= room.width / 2 &&
  Math.abs(z - room.z) <= room.depth / 2 &&
  y >= room.y - BUILD.stepHeight &&
  y < room.y + BALCONY.minHeight;

/** The index of the room that someone is in, or -1. Where rooms overlap, it is the last. */
export const roomAt = ({ rooms }: StageMap, at: Vec3): number => rooms.findLastIndex((room) => isInRoom(room, at));
