// What the sandbox does without a button: keeping the work, taking dropped files, and the keys for undo and redo.
import { effect, type Signal } from '@preact/signals';
import type { Bench } from './bench.ts';
import { keep, type Work } from './keeping.ts';

const PAUSE_MILLISECONDS = 500;

/** Like the others here, it gives a function that stops it. */
export function keepWork(bench: Bench, isKept: Signal<boolean>): () => void {
  const first = { draft: bench.draft.peek(), seed: bench.seed.peek() };
  let [latest, kept]: [Work, Work] = [first, first];
  // Only a change is written, so a tab that is merely open never overwrites the work of another.
  function flush(): void {
    if (latest.draft !== kept.draft || latest.seed !== kept.seed) isKept.value = keep(latest);
    kept = latest;
  }
  const stop = effect(() => {
    latest = { draft: bench.draft.value, seed: bench.seed.value };
    const timer = setTimeout(flush, PAUSE_MILLISECONDS);
    return () => clearTimeout(timer);
  });
  const leaving = new AbortController();
  for (const type of ['pagehide', 'visibilitychange']) addEventListener(type, flush, { signal: leaving.signal });
  return () => {
    flush();
    stop();
    leaving.abort();
  };
}

export function takeDrops(bench: Bench, isHovering: Signal<boolean>): () => void {
  const leaving = new AbortController();
  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    isHovering.value = event.type === 'dragover';
    const file = event.dataTransfer.files[0];
    if (event.type !== 'drop' || !file) return;
    bench.offer.value = undefined;
    void bench.load(file);
  }
  for (const type of ['dragover', 'dragleave', 'drop'] as const)
    addEventListener(type, onDrag, { signal: leaving.signal });
  return () => leaving.abort();
}

export function takeKeys(bench: Bench): () => void {
  function onKey(event: KeyboardEvent): void {
    const key = event.key?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !['z', 'y', 's'].includes(key)) return;
    // The seed and the page number are not in the history, so they keep the browser's own undo.
    const isApart = event.target instanceof Element && event.target.matches(':is(.sb-seed, .sb-pager) input');
    if (bench.offer.peek() || (isApart && key !== 's')) return;
    event.preventDefault();
    if (key === 's') bench.save();
    else if (key === 'y' || event.shiftKey) bench.redo();
    else bench.undo();
  }
  addEventListener('keydown', onKey);
  return () => removeEventListener('keydown', onKey);
}
