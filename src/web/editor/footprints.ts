// The ground that each thing covers: what is under a pointer, and the handles that reshape a thing.
import { clamp, radians } from '../../engine/maths.ts';
import type { Spot } from '../../engine/vector.ts';
import type { EditorMap, Thing } from '../../kit/editor-spec.ts';
import { neat, neatTurn } from './edits.ts';
import type { MapFormat } from './format.ts';

/** A box about a middle. A line's runs along it, and has round ends. */
export interface Footprint extends Spot {
  width: number;
  depth: number;
  turn: number;
  corner: number;
}

export interface Handle extends Spot {
  name: string;
  /** The thing, once this handle is dragged to a spot. */
  drag(to: Spot, snap: (metres: number) => number): Thing;
}

const TURN_STEP = 15;
const degreesOf = (x: number, z: number): number => (Math.atan2(x, z) * 180) / Math.PI;

export function footprintOf(format: MapFormat, thing: Thing): Footprint {
  const { x, z, to = thing, radius, turn = 0, scale = 1 } = thing;
  const [wide, deep] = format.kindOf(thing).size ?? [1, 1];
  if (!thing.to && !radius)
    return { x, z, width: thing.width ?? wide * scale, depth: thing.depth ?? deep * scale, turn, corner: 0 };
  const [width, dx, dz] = [radius ? radius * 2 : wide, to.x - x, to.z - z];
  const depth = Math.hypot(dx, dz) + width;
  return { x: x + dx / 2, z: z + dz / 2, width, depth, turn: degreesOf(dx, dz), corner: width / 2 };
}

function spun({ x, z }: Spot, turn: number): Spot {
  const [sin, cos] = [Math.sin(radians(turn)), Math.cos(radians(turn))];
  return { x: x * cos + z * sin, z: z * cos - x * sin };
}

const inFrame = (print: Footprint, { x, z }: Spot): Spot => spun({ x: x - print.x, z: z - print.z }, -print.turn);

/** The smallest, so that what stands on a floor can be picked. Of equals, the one on top. */
export function thingAt(format: MapFormat, { things }: EditorMap, at: Spot, slack: number): Thing | undefined {
  const rank = (thing: Thing): number => format.lists.indexOf(thing.list) / 1000;
  let [best, least] = [undefined as Thing | undefined, Number.POSITIVE_INFINITY];
  for (const thing of things) {
    const print = footprintOf(format, thing);
    const { x, z } = inFrame(print, at);
    const past = (along: number, extent: number): number => Math.max(0, Math.abs(along) - extent / 2 + print.corner);
    const size = print.width * print.depth - rank(thing);
    if (Math.hypot(past(x, print.width), past(z, print.depth)) <= print.corner + slack && size <= least)
      [best, least] = [thing, size];
  }
  return best;
}

/** `gap` keeps the handle for turning clear of the thing. */
export function handlesOf(format: MapFormat, thing: Thing, gap: number): Handle[] {
  const print = footprintOf(format, thing);
  const fields = format.fieldsOf(thing.list);
  const allowed = (key: string, value: number): number =>
    neat(clamp(value, fields[key]!.minimum!, fields[key]!.maximum!));
  const handles: Handle[] = [];
  function offer(name: string, own: Spot, drag: Handle['drag']): void {
    const { x, z } = spun(own, print.turn);
    handles.push({ name, x: print.x + x, z: print.z + z, drag });
  }
  const snapped = ({ x, z }: Spot, snap: (metres: number) => number): Spot => ({
    x: allowed('x', snap(x)),
    z: allowed('z', snap(z)),
  });
  if (thing.to) {
    const z = print.depth / 2 - print.corner;
    offer('end', { x: 0, z }, (to, snap) => ({ ...thing, to: snapped(to, snap) }));
    offer('start', { x: 0, z: -z }, (to, snap) => ({ ...thing, ...snapped(to, snap) }));
  }
  if (thing.radius) {
    offer('radius', { x: thing.radius, z: 0 }, (to, snap) => ({
      ...thing,
      radius: allowed('radius', snap(Math.abs(inFrame(print, to).x))),
    }));
  }
  for (const across of thing.width ? [-1, 1] : []) {
    for (const down of [-1, 1]) {
      // The opposite corner stays where it is.
      offer(`corner ${across} ${down}`, { x: (across * print.width) / 2, z: (down * print.depth) / 2 }, (to, snap) => {
        const { x, z } = inFrame(print, to);
        const width = allowed('width', snap(across * x + print.width / 2));
        const depth = allowed('depth', snap(down * z + print.depth / 2));
        const by = spun({ x: (across * (width - print.width)) / 2, z: (down * (depth - print.depth)) / 2 }, print.turn);
        return { ...thing, width, depth, x: allowed('x', thing.x + by.x), z: allowed('z', thing.z + by.z) };
      });
    }
  }
  if (thing.scale) {
    offer('scale', { x: print.width / 2, z: -print.depth / 2 }, ({ x, z }) => {
      const times = (Math.hypot(x - thing.x, z - thing.z) * 2) / Math.hypot(print.width, print.depth);
      return { ...thing, scale: allowed('scale', Math.round(thing.scale! * times * 20) / 20) };
    });
  }
  if (thing.turn !== undefined) {
    offer('turn', { x: 0, z: print.depth / 2 + gap }, ({ x, z }) => ({
      ...thing,
      turn: neatTurn(Math.round(degreesOf(x - thing.x, z - thing.z) / TURN_STEP) * TURN_STEP),
    }));
  }
  return handles;
}
