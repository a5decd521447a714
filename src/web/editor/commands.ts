// What buttons and keys do to the selection, and which keys do what.
import type { Spot } from '../../engine/vector.ts';
import type { Camera } from './camera.ts';
import type { Desk } from './desk.ts';
import { change, duplicate, move, remove, turned } from './edits.ts';
import { type Half, mirror } from './mirror.ts';

export const ARROWS: Record<string, Spot> = {
  ArrowLeft: { x: -1, z: 0 },
  ArrowRight: { x: 1, z: 0 },
  ArrowUp: { x: 0, z: -1 },
  ArrowDown: { x: 0, z: 1 },
};

export const ZOOM_STEP = 1.4;

export const deleteChosen = (desk: Desk): void => desk.apply(remove(desk.plan, desk.chosen.value));

export const duplicateChosen = (desk: Desk): void => desk.apply(duplicate(desk.format, desk.plan, desk.chosen.value));

export const turnChosen = (desk: Desk, degrees: number): void =>
  desk.apply(change(desk.format, desk.plan, desk.chosen.value, (thing) => turned(thing, degrees)));

export function mirrorMap(desk: Desk, kept: Half): void {
  const { format, plan } = desk;
  if (format.legend.isTwinned?.(plan.head)) desk.say('This map is twinned, so its halves always match.');
  else desk.apply({ plan: mirror(format, plan, kept), chosen: [] });
}

function nudge(desk: Desk, camera: Camera, { x, z }: Spot): void {
  const { format, plan, chosen, snaps } = desk;
  const step = snaps.value || format.isBoard ? format.legend.grid : 0.1;
  if (chosen.value.length) desk.apply(move(format, plan, chosen.value, { x: x * step, z: z * step }));
  else camera.pan({ x: x * format.legend.grid * 2, z: z * format.legend.grid * 2 });
}

/** A list keeps its letters and arrows, and a text field all its keys. */
function isForField({ target, key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (target instanceof HTMLSelectElement) return !(ctrlKey || metaKey || key === 'Delete');
  return target instanceof Element && target.matches('input:is([type=text], [type=number]), textarea');
}

/** On a keyboard with another alphabet, a letter is known by its place. */
const keyOf = ({ key, code }: KeyboardEvent): string =>
  (/^[^ -~]$/.test(key) && code.startsWith('Key') ? code.slice(3) : key).toLowerCase();

export function onKey(event: KeyboardEvent, desk: Desk, camera: Camera, kept: Half): void {
  if (isForField(event) || event.altKey || event.defaultPrevented || desk.preview.value) return;
  const take = (tool: 'select' | 'pan' | 'erase') => () => {
    desk.tool.value = tool;
  };
  const commands: Record<string, () => void> = {
    'ctrl z': () => (event.shiftKey ? desk.redo() : desk.undo()),
    'ctrl y': () => desk.redo(),
    'ctrl d': () => duplicateChosen(desk),
    'ctrl a': () => {
      desk.chosen.value = desk.plan.things;
    },
    escape() {
      if (desk.tool.value === 'select') desk.chosen.value = [];
      desk.tool.value = 'select';
    },
    delete: () => deleteChosen(desk),
    backspace: () => deleteChosen(desk),
    r: () => turnChosen(desk, event.shiftKey ? 15 : 90),
    m: () => mirrorMap(desk, kept),
    ...{ v: take('select'), h: take('pan'), e: take('erase') },
    ...{ '+': () => camera.zoom(ZOOM_STEP), '=': () => camera.zoom(ZOOM_STEP), '-': () => camera.zoom(1 / ZOOM_STEP) },
    0: () => camera.fit(),
  };
  const arrow = ARROWS[event.key];
  const name = `${event.ctrlKey || event.metaKey ? 'ctrl ' : ''}${keyOf(event)}`;
  const command = arrow ? () => nudge(desk, camera, arrow) : commands[name];
  if (!command) return;
  event.preventDefault();
  command();
}
