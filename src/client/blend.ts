// Blends two values of one shape. Interpolated numbers move part of the way, and everything else stays as in `from`.
import { lerp, wrapAngle } from '../engine/maths.ts';
import type { ShapeNode } from '../engine/shape.ts';

export type Blend<Data> = (from: Data, to: Data, amount: number) => Data;

type Fields = Record<string, unknown>;
type Keyed = readonly { id: number }[];

/** Undefined when nothing in the shape is interpolated. */
function compile(node: ShapeNode): Blend<unknown> | undefined {
  if (node.kind === 'flag' || node.kind === 'choice') return undefined;
  if (node.kind === 'number') {
    const turn: Blend<number> = (from, to, amount) => wrapAngle(from + wrapAngle(to - from) * amount);
    return { hold: undefined, linear: lerp, angle: turn }[node.blend] as Blend<unknown> | undefined;
  }
  if (node.kind === 'struct') {
    const interpolated = Object.entries(node.fields).flatMap(([name, field]) => {
      const blend = compile(field);
      return blend ? [{ name, blend }] : [];
    });
    const blendFields: Blend<Fields> = (from, to, amount) => {
      const result = { ...from };
      for (const { name, blend } of interpolated) result[name] = blend(from[name], to[name], amount);
      return result;
    };
    return interpolated.length ? (blendFields as Blend<unknown>) : undefined;
  }
  if (node.kind === 'keyed' && node.isTimed) return (_, to) => to;
  const item = compile(node.item);
  if (!item) return undefined;
  const ifBoth: Blend<unknown> = (from, to, amount) =>
    from === undefined || to === undefined ? from : item(from, to, amount);
  const byPlace: Blend<readonly unknown[]> = (from, to, amount) =>
    from.map((each, index) => ifBoth(each, to[index], amount));
  const byId: Blend<Keyed> = (from, to, amount) => {
    // Both are in rising order of id.
    let at = 0;
    return from.map((each) => {
      while (at < to.length && to[at]!.id < each.id) at++;
      return ifBoth(each, to[at]?.id === each.id ? to[at] : undefined, amount) as Keyed[number];
    });
  };
  return { optional: ifBoth, list: byPlace, keyed: byId, shared: item }[node.kind] as Blend<unknown>;
}

export const blendFor = <Data>(shape: ShapeNode): Blend<Data> =>
  (compile(shape) as Blend<Data> | undefined) ?? ((from) => from);
