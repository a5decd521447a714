// What buttons and keys do to the selection, and which keys do what.
import type { Spot } from '../../engine/vector.ts';
import { shortcutOf } from '../../kit/input/shortcut.ts';
import type { Camera } from './camera.ts';
import { change, duplicate, move, remove, turned } from './edits.ts';
import { type Half, mirror } from './mirror.ts';
import type { EditorState } from './state.ts';

export const ARROWS: Record<string, Spot> = {
  ArrowLeft: { x: -1, z: 0 },
  ArrowRight: { x: 1, z: 0 },
  ArrowUp: { x: 0, z: -1 },
  ArrowDown: { x: 0, z: 1 },
};

export const ZOOM_STEP = 1.4;

export const deleteChosen = (editor: EditorState): void => editor.apply(remove(editor.plan, editor.chosen.value));

export const duplicateChosen = (editor: EditorState): void =>
  editor.apply(duplicate(editor.format, editor.plan, editor.chosen.value));

export const turnChosen = (editor: EditorState, degrees: number): void =>
  editor.apply(change(editor.format, editor.plan, editor.chosen.value, (thing) => turned(thing, degrees)));

export function mirrorMap(editor: EditorState, kept: Half): void {
  const { format, plan } = editor;
  if (format.editorSpec.isTwinned?.(plan.head)) editor.say('This map is twinned, so its halves always match.');
  else editor.apply({ plan: mirror(format, plan, kept), chosen: [] });
}

function nudge(editor: EditorState, camera: Camera, { x, z }: Spot): void {
  const { format, plan, chosen, snaps } = editor;
  const step = snaps.value || format.isBoard ? format.editorSpec.grid : 0.1;
  if (chosen.value.length) editor.apply(move(format, plan, chosen.value, { x: x * step, z: z * step }));
  else camera.pan({ x: x * format.editorSpec.grid * 2, z: z * format.editorSpec.grid * 2 });
}

/** A list keeps its letters and arrows, and a text field all its keys. */
function isForField({ target, key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (target instanceof HTMLSelectElement) return !(ctrlKey || metaKey || key === 'Delete');
  return target instanceof Element && target.matches('input:is([type=text], [type=number]), textarea');
}

export function onKey(event: KeyboardEvent, editor: EditorState, camera: Camera, kept: Half): void {
  if (isForField(event) || event.altKey || event.defaultPrevented || editor.preview.value) return;
  const take = (tool: 'select' | 'pan' | 'erase') => () => {
    editor.tool.value = tool;
  };
  const commands: Record<string, () => void> = {
    'ctrl z': () => editor.go(event.shiftKey ? 1 : -1),
    'ctrl y': () => editor.go(1),
    'ctrl d': () => duplicateChosen(editor),
    'ctrl a': () => {
      editor.chosen.value = editor.plan.things;
    },
    escape() {
      if (editor.tool.value === 'select') editor.chosen.value = [];
      editor.tool.value = 'select';
    },
    delete: () => deleteChosen(editor),
    backspace: () => deleteChosen(editor),
    r: () => turnChosen(editor, event.shiftKey ? 15 : 90),
    m: () => mirrorMap(editor, kept),
    ...{ v: take('select'), h: take('pan'), e: take('erase') },
    ...{ '+': () => camera.zoom(ZOOM_STEP), '=': () => camera.zoom(ZOOM_STEP), '-': () => camera.zoom(1 / ZOOM_STEP) },
    0: () => camera.fit(),
  };
  const arrow = ARROWS[event.key];
  const name = `${event.ctrlKey || event.metaKey ? 'ctrl ' : ''}${shortcutOf(event)}`;
  const command = arrow ? () => nudge(editor, camera, arrow) : commands[name];
  if (!command) return;
  event.preventDefault();
  command();
}
