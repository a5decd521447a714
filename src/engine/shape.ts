// How a view or an input declares its fields and their precision. The snapshot coding, the blending between
// snapshots and the checks on incoming inputs all follow from this one declaration.
import { TAU } from './maths.ts';

export interface NumberNode {
  kind: 'number';
  step: number;
  min: number;
  max: number;
  blend: 'hold' | 'linear' | 'angle';
}

export type ShapeNode =
  | NumberNode
  | { kind: 'flag'; isPress: boolean }
  | { kind: 'choice'; values: readonly string[] }
  | { kind: 'struct'; fields: Readonly<Record<string, ShapeNode>> }
  | { kind: 'optional' | 'list' | 'shared'; item: ShapeNode }
  | { kind: 'keyed'; item: ShapeNode; isTimed: boolean };

/** `sample` is never set. It carries the type of the data. */
export type Shape<Data> = ShapeNode & { readonly sample?: [Data] };

type Range = readonly [min: number, max: number];

/** Small enough that the error in a guess at the next value fits in 31 bits. */
const MAX_STEPS = 0x7ffffff;

const numeric = (step: number, blend: NumberNode['blend'], range?: Range): Shape<number> => {
  const [min, max] = range ?? [-MAX_STEPS * step, MAX_STEPS * step];
  return { kind: 'number', step, min, max, blend };
};

/** A number that changes in steps, such as a score. */
export const stepped = (step: number, range?: Range): Shape<number> => numeric(step, 'hold', range);

/** A number that is interpolated between snapshots, such as a position. */
export const smooth = (step: number): Shape<number> => numeric(step, 'linear');

export const whole: Shape<number> = stepped(1);

/** Radians from -π to π, in this many steps a turn. It is interpolated the shorter way round. */
export const angle = (steps: number): Shape<number> => numeric(TAU / steps, 'angle', [-Math.PI, Math.PI]);

export const flag: Shape<boolean> = { kind: 'flag', isPress: false };

/** In an input: true on the one tick when a button goes down. It is never repeated, and never lost by being late. */
export const press: Shape<boolean> = { kind: 'flag', isPress: true };

export const choice = <Value extends string>(values: readonly Value[]): Shape<Value> => ({ kind: 'choice', values });

export const struct = <Data>(fields: { [Key in keyof Data]-?: Shape<Data[Key]> }): Shape<Data> => ({
  kind: 'struct',
  fields: fields as Record<string, ShapeNode>,
});

export const optional = <Data>(item: Shape<Data>): Shape<Data | undefined> => ({ kind: 'optional', item });

/** Items known by their place in the list. */
export const list = <Item>(item: Shape<Item>): Shape<readonly Item[]> => ({ kind: 'list', item });

/** Items that come and go, known by `id` and listed in rising order of it. */
export const keyed = <Item extends { id: number }>(item: Shape<Item>): Shape<readonly Item[]> => ({
  kind: 'keyed',
  item,
  isTimed: false,
});

/** Keyed items that carry their own ticks. A blended view lists them early, so that each can be shown on its tick. */
export const timed = <Item extends { id: number }>(item: Shape<Item>): Shape<readonly Item[]> => ({
  kind: 'keyed',
  item,
  isTimed: true,
});

/** A part of a view that is the very same object for every viewer on a tick, and so is coded once for all of them. */
export const shared = <Data extends object>(item: Shape<Data>): Shape<Data> => ({ kind: 'shared', item });

/** Some of a struct's fields. */
export const partOf = <Data>(shape: Shape<Data>, names: readonly (keyof Data)[]): ShapeNode => ({
  kind: 'struct',
  fields: Object.fromEntries(
    Object.entries('fields' in shape ? shape.fields : {}).filter(([name]) => names.includes(name as keyof Data)),
  ),
});
