// What the current tool does with a press on the map, from pointer down to pointer up.
import type { Spot } from '../../engine/vector.ts';
import type { Kind, Thing } from '../../kit/editor-spec.ts';
import { add, change, type Edit, move, neat, remove, shifted } from './edits.ts';
import { footprintOf, handlesOf, thingAt } from './footprints.ts';
import { echoOf } from './mirror.ts';
import type { EditorState } from './state.ts';

/** A stroke shows its edit in the editor's preview, which is applied when it ends. */
export interface Stroke {
  /** Without it, a drag pans or draws a box. */
  drag?(to: Spot): void;
  /** When it ends without having been dragged. */
  tap?(): void;
}

export interface Press {
  at: Spot;
  /** The size of a pixel on the plan. */
  pixel: number;
  /** How many pixels it may miss by. */
  slack: number;
  isAdding: boolean;
}

export const TURN_HANDLE_PIXELS = 26;

function snapperOf({ snaps, format }: EditorState): (metres: number) => number {
  const step = snaps.value || format.isBoard ? format.editorSpec.grid : 0.05;
  return (metres) => neat(Math.round(metres / step) * step);
}

const snapped = (editor: EditorState, { x, z }: Spot): Spot => ({ x: snapperOf(editor)(x), z: snapperOf(editor)(z) });

/** Does something at every spot along the way, however fast the pointer moves. */
function brushing(editor: EditorState, start: Spot, dab: (edit: Edit, at: Spot) => Edit): Stroke {
  let last = start;
  let edit: Edit = { plan: editor.plan, chosen: [] };
  function drag(to: Spot): void {
    const steps = Math.ceil(Math.hypot(to.x - last.x, to.z - last.z) / editor.format.editorSpec.grid) || 1;
    for (let step = 1; step <= steps; step++)
      edit = dab(edit, { x: last.x + ((to.x - last.x) * step) / steps, z: last.z + ((to.z - last.z) * step) / steps });
    last = to;
    editor.preview.value = { plan: edit.plan, chosen: [] };
  }
  drag(start);
  return { drag };
}

function erasing(editor: EditorState, { at, pixel, slack }: Press): Stroke {
  const { format, plan } = editor;
  const reach = format.isBoard ? 0 : pixel * slack;
  // A stroke that starts on a thing spares the ground under it.
  const first = thingAt(format, plan, at, reach);
  const isSpared = (thing: Thing): boolean => thing !== first && format.kindOf(thing).isGround === true;
  return brushing(editor, at, (edit, spot) => {
    const thing = thingAt(format, plan, spot, reach);
    return thing && !isSpared(thing) ? remove(edit.plan, [thing]) : edit;
  });
}

function placing(editor: EditorState, kind: Kind, at: Spot): Stroke {
  const { format, plan } = editor;
  const madeAt = (spot: Spot): Thing => shifted(format.fresh(kind), snapped(editor, spot));
  if (format.isBoard) {
    return brushing(editor, at, (edit, spot) =>
      format.isOn(plan.head, madeAt(spot)) ? add(format, edit.plan, [madeAt(spot)]) : edit,
    );
  }
  if (!format.isOn(plan.head, snapped(editor, at))) return {};
  const thing = madeAt(at);
  const show = (made: Thing): void => {
    editor.preview.value = add(format, plan, [made]);
  };
  show(thing);
  return { drag: (to) => show(thing.to ? { ...thing, to: snapped(editor, to) } : madeAt(to)) };
}

function selecting(editor: EditorState, { at, pixel, slack, isAdding }: Press): Stroke {
  const { format, plan } = editor;
  const chosen = editor.chosen.value;
  const away = ({ x, z }: Spot): number => Math.hypot(x - at.x, z - at.z);
  const handles = chosen.length === 1 ? handlesOf(format, chosen[0]!, pixel * TURN_HANDLE_PIXELS) : [];
  const [handle] = handles.filter((each) => away(each) <= pixel * (slack + 6)).sort((a, b) => away(a) - away(b));
  // On a small thing the handles crowd its middle, which must still move it.
  if (handle && away(handle) < away(footprintOf(format, chosen[0]!))) {
    return {
      drag(to) {
        editor.preview.value = change(format, plan, chosen, () => handle.drag(to, snapperOf(editor)));
      },
    };
  }
  const reach = format.isBoard ? 0 : pixel * slack;
  const originals = new Map(plan.things.map((thing) => [echoOf(format, plan.head, thing) ?? thing, thing]));
  const inHand = chosen.filter((thing) => !format.kindOf(thing).isGround && !format.isBoard);
  const hit =
    thingAt(format, { ...plan, things: isAdding ? [] : inHand }, at, 0) ??
    thingAt(format, { ...plan, things: [...originals.keys(), ...plan.things] }, at, reach);
  const thing = hit && (originals.get(hit) ?? hit);
  function tap(): void {
    const others = isAdding ? chosen.filter((each) => each !== thing) : [];
    editor.chosen.value = !thing || (isAdding && chosen.includes(thing)) ? others : [...others, thing];
  }
  if (!thing || isAdding || (format.kindOf(thing).isGround && !chosen.includes(thing))) return { tap };
  const moved = chosen.includes(thing) ? chosen : [thing];
  // A twin is half a turn round from its original, so that goes the other way.
  const way = hit === thing ? 1 : -1;
  function drag(to: Spot): void {
    const goal = snapped(editor, { x: thing!.x + (to.x - at.x) * way, z: thing!.z + (to.z - at.z) * way });
    editor.preview.value = move(format, plan, moved, { x: goal.x - thing!.x, z: goal.z - thing!.z });
  }
  return { tap, drag };
}

export function beginStroke(editor: EditorState, press: Press): Stroke {
  const tool = editor.tool.value;
  if (tool === 'pan') return {};
  if (tool === 'select') return selecting(editor, press);
  return tool === 'erase' ? erasing(editor, press) : placing(editor, tool, press.at);
}

export function endStroke(editor: EditorState, stroke: Stroke, isTap: boolean): void {
  if (isTap) stroke.tap?.();
  if (editor.preview.value) editor.apply(editor.preview.value);
}

/** As a key does. */
export function tapAt(editor: EditorState, at: Spot, isAdding = false): void {
  endStroke(editor, beginStroke(editor, { at, pixel: 0, slack: 0, isAdding }), true);
}
