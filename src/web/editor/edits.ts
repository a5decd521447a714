// The edits that can be made to a map. Each returns a new map, in which untouched things are the same objects.
import { clamp } from '../../engine/maths.ts';
import type { Spot } from '../../engine/vector.ts';
import type { EditorMap, Fields, Head, Thing } from '../../kit/editor-spec.ts';
import type { MapFormat } from './format.ts';

/** With what is to be selected after it. */
export interface Edit {
  plan: EditorMap;
  chosen: readonly Thing[];
}

/** To the millimetre, and never -0. */
export const neat = (value: number): number => Math.round(value * 1000) / 1000 + 0;

/** Above -180, and up to 180. */
export const neatTurn = (degrees: number): number => neat(180 - ((((180 - degrees) % 360) + 360) % 360));

export function shifted(thing: Thing, by: Spot): Thing {
  const shift = ({ x, z }: Spot): Spot => ({ x: neat(x + by.x), z: neat(z + by.z) });
  return { ...thing, ...shift(thing), ...(thing.to && { to: shift(thing.to) }) };
}

/** On a board, things that are placed remove whatever was on their squares. */
function settled({ editorSpec: { layerOf } }: MapFormat, plan: EditorMap, chosen: readonly Thing[]): Edit {
  if (!layerOf) return { plan, chosen };
  const slotOf = (thing: Thing): string => `${layerOf(thing)} ${thing.x} ${thing.z}`;
  const holders = new Map(chosen.map((thing) => [slotOf(thing), thing]));
  const things = plan.things.filter((thing) => (holders.get(slotOf(thing)) ?? thing) === thing);
  return { plan: { ...plan, things }, chosen: [...holders.values()] };
}

export function change(format: MapFormat, plan: EditorMap, old: readonly Thing[], how: (thing: Thing) => Thing): Edit {
  const changes = new Map(old.map((thing) => [thing, how(thing)]));
  const things = plan.things.map((thing) => changes.get(thing) ?? thing);
  return settled(format, { ...plan, things }, [...changes.values()]);
}

export function remove(plan: EditorMap, old: readonly Thing[]): Edit {
  const gone = new Set(old);
  return { plan: { ...plan, things: plan.things.filter((thing) => !gone.has(thing)) }, chosen: [] };
}

export function add(format: MapFormat, plan: EditorMap, added: readonly Thing[]): Edit {
  const singles = added.map((thing) => format.kindOf(thing)).filter(({ isSingle }) => isSingle);
  const kept = singles.length ? plan.things.filter((thing) => !singles.includes(format.kindOf(thing))) : plan.things;
  return settled(format, { ...plan, things: [...kept, ...added] }, added);
}

/** As much of a move as keeps every thing on the map. */
function within(format: MapFormat, head: Head, things: readonly Thing[], by: Spot): Spot {
  const corner = format.cornerOf(head);
  const margin = format.isBoard ? 0.5 : 0;
  const along = (axis: 'x' | 'z', extent: number): number => {
    const places = things.map((thing) => thing[axis] - corner[axis]);
    const [least, most] = [margin - Math.min(...places), extent - margin - Math.max(...places)];
    return clamp(by[axis], Math.min(0, least), Math.max(0, most));
  };
  return { x: along('x', head.width), z: along('z', head.depth) };
}

export function move(format: MapFormat, plan: EditorMap, things: readonly Thing[], by: Spot): Edit {
  const step = within(format, plan.head, things, by);
  return change(format, plan, things, (thing) => shifted(thing, step));
}

export function duplicate(format: MapFormat, plan: EditorMap, things: readonly Thing[]): Edit {
  const originals = things.filter((thing) => !format.kindOf(thing).isSingle);
  const reach = format.isBoard ? 1 : format.editorSpec.grid * 2;
  const steps = [reach, -reach].map((way) => within(format, plan.head, originals, { x: way, z: way }));
  const step = steps.find(({ x, z }) => x || z) ?? steps[0]!;
  const copies = originals.map((thing) => shifted(thing, step));
  return add(format, plan, copies);
}

/** Clockwise on the plan, each about its own place. A box that has no turn swaps its sides at a quarter turn. */
export function turned(thing: Thing, degrees: number): Thing {
  const { x, z, to, turn, width, depth } = thing;
  if (turn !== undefined) return { ...thing, turn: neatTurn(turn - degrees) };
  if (width && degrees % 90 === 0) return { ...thing, width: depth, depth: width };
  if (!to) return thing;
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  const [dx, dz] = [to.x - x, to.z - z];
  return { ...thing, to: { x: neat(x + dx * cos - dz * sin), z: neat(z + dx * sin + dz * cos) } };
}

/** A board that shrinks loses what is beyond its new edge. */
export function changeHead(format: MapFormat, plan: EditorMap, fields: Fields): Edit {
  const head = { ...plan.head, ...fields };
  const things = plan.things.filter((thing) => !format.isBoard || format.isOn(head, thing));
  return { plan: { head, things }, chosen: [] };
}
