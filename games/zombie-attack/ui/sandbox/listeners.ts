// The sandbox's global listeners: changes from other tabs, dropped files, and the keys for undo and redo.
import type { Signal } from '@preact/signals';
import { FORKED } from '../../../../src/kit/designs/open-design.ts';
import type { EditorState } from './editor-state.ts';
import { type Fight, workIn } from './saved-fights.ts';

/** Like the other listeners here, it returns a function that stops it. */
export function followFight(editor: EditorState, { saved }: Fight): () => void {
  let knownId = saved.id.peek();
  const stopListening = saved.id.subscribe((id) => {
    if (knownId && id !== knownId) editor.notice.value = { text: FORKED };
    knownId = id;
  });
  const stopFollowing = saved.follow((design) => {
    const work = workIn(design);
    if (work && editor.fight.peek().saved === saved) editor.take(work);
  });
  return () => {
    stopListening();
    stopFollowing();
  };
}

export function takeDrops(editor: EditorState, isHovering: Signal<boolean>, onFile: (file: File) => void): () => void {
  const leaving = new AbortController();
  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    isHovering.value = event.type === 'dragover';
    const file = event.dataTransfer.files[0];
    if (event.type !== 'drop' || !file) return;
    editor.offer.value = undefined;
    onFile(file);
  }
  for (const type of ['dragover', 'dragleave', 'drop'] as const)
    addEventListener(type, onDrag, { signal: leaving.signal });
  return () => leaving.abort();
}

export function takeKeys(editor: EditorState): () => void {
  function onKey(event: KeyboardEvent): void {
    const key = event.key?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !['z', 'y', 's'].includes(key)) return;
    // The seed and the page number are not in the history, so they keep the browser's own undo.
    const isApart = event.target instanceof Element && event.target.matches(':is(.sb-seed, .sb-pager) input');
    if (editor.offer.peek() || (isApart && key !== 's')) return;
    event.preventDefault();
    if (key === 's') editor.save();
    else if (key === 'y' || event.shiftKey) editor.redo();
    else editor.undo();
  }
  addEventListener('keydown', onKey);
  return () => removeEventListener('keydown', onKey);
}
