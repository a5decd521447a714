// A stage is data. Its picture, its solids and the bots' paths all come from one map file.
import * as z from 'zod';
import { radians, TAU } from '../../../sim/maths.ts';
import { type Build, fits } from '../../../sim/mover.ts';
import { ahead, type Vec3 } from '../../../sim/vector.ts';
import { buildWorld, type Solid, type World } from '../../../sim/world.ts';
import { PROP_SIZES, type PropKind } from './props.ts';

export const PLAYERS = { min: 2, max: 8 };

/** Every contestant is this size, whatever she looks like. */
export const BUILD: Build = { radius: 0.45, height: 1.8, stepHeight: 0.35 };

/** From the front of a vanity to the middle of its mat. */
const MAT_OFFSET_METRES = 0.65;

const coordinate = z.number().min(-50).max(50);
const extent = z.number().min(8).max(100);

const fileSchema = z.strictObject({
  format: z.literal(1),
  game: z.literal('crown-chase'),
  name: z.string().min(1).max(60),
  width: extent,
  depth: extent,
  /** How far from the pedestal everyone starts. */
  startRadius: z.number().min(2).max(40),
  props: z
    .array(
      z.strictObject({
        kind: z.enum(Object.keys(PROP_SIZES) as PropKind[]),
        x: coordinate,
        y: z.number().min(0).max(20).default(0),
        z: coordinate,
        /** Degrees. At 0 its front faces +z, and at 90 it faces +x. */
        turn: z.number().min(-360).max(360).default(0),
      }),
    )
    .max(500),
});

export type StageMap = z.output<typeof fileSchema>;

export interface Prop extends Solid {
  kind: PropKind;
}

export interface Vanity {
  prop: Prop;
  /** Where its user stands. */
  mat: Vec3;
}

export interface Stage {
  world: World;
  props: readonly Prop[];
  pedestal: Prop;
  vanities: readonly Vanity[];
}

const stages = new WeakMap<StageMap, Stage>();

export function stageOf(map: StageMap): Stage {
  let stage = stages.get(map);
  if (!stage) {
    const props = map.props.map(
      ({ turn, ...prop }): Prop => ({ ...prop, ...PROP_SIZES[prop.kind], yaw: radians(turn) }),
    );
    stage = {
      world: buildWorld({ width: map.width, depth: map.depth, solids: props }),
      props,
      pedestal: props.find(({ kind }) => kind === 'pedestal')!,
      vanities: props
        .filter(({ kind }) => kind === 'vanity')
        .map((prop) => ({ prop, mat: ahead(prop, prop.yaw, prop.depth / 2 + MAT_OFFSET_METRES) })),
    };
    stages.set(map, stage);
  }
  return stage;
}

/** Evenly spaced round the pedestal, so that it is equally far from everyone. */
export const startingPlaces = (map: StageMap, players: number): Vec3[] =>
  Array.from({ length: players }, (_, place) =>
    ahead(stageOf(map).pedestal, ((place + 0.5) / players) * TAU, map.startRadius),
  );

function faultIn(map: StageMap): { path: (string | number)[]; message: string } | undefined {
  const count = (wanted: PropKind): number => map.props.filter(({ kind }) => kind === wanted).length;
  if (count('pedestal') !== 1) {
    return { path: ['props'], message: `a stage needs exactly one pedestal, and this has ${count('pedestal')}` };
  }
  if (count('vanity') < 2) {
    return { path: ['props'], message: `a stage needs two or more vanities, and this has ${count('vanity')}` };
  }
  const outside = map.props.findIndex(({ x, z }) => Math.abs(x) > map.width / 2 || Math.abs(z) > map.depth / 2);
  if (outside >= 0) return { path: ['props', outside], message: 'this prop is off the stage' };
  const { world, props, vanities } = stageOf(map);
  const blocked = vanities.find(({ mat }) => !fits(world, BUILD, mat));
  if (blocked) {
    return {
      path: ['props', props.indexOf(blocked.prop)],
      message: 'there is no room to stand in front of this vanity',
    };
  }
  for (let players = PLAYERS.min; players <= PLAYERS.max; players++) {
    const place = startingPlaces(map, players).find((start) => !fits(world, BUILD, start));
    if (!place) continue;
    const where = `x ${place.x.toFixed(1)}, z ${place.z.toFixed(1)}`;
    return { path: ['startRadius'], message: `with ${players} players, there is no room to start at ${where}` };
  }
  return undefined;
}

export const mapSchema = fileSchema.check((context) => {
  const fault = context.issues.length ? undefined : faultIn(context.value);
  if (fault) context.issues.push({ code: 'custom', input: context.value, ...fault });
});
