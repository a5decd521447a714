// The viewer's keys. They go by position, and keep clear of those that games use for watching.
import type { Eyes } from '../../replay/reel.ts';
import { type Projector, SPEEDS } from './projector.ts';

export const KEYS: readonly (readonly [key: string, does: string])[] = [
  ['Space', 'Play or pause'],
  ['← →', 'Skip'],
  [', .', 'Single step'],
  ['B N', 'Moment before, or next'],
  ['− +', 'Speed'],
  ['V', 'Next view'],
  ['Home End', 'Start or end'],
  ['Esc', 'Close'],
];

function shiftSpeed({ speed }: Projector, by: number): void {
  speed.value = SPEEDS[SPEEDS.indexOf(speed.peek()) + by] ?? speed.peek();
}

function toMark(projector: Projector, by: 1 | -1): void {
  const frame = projector.frame.peek();
  const starts = projector.reel.replay.header.marks.map((mark) => projector.frameBefore(mark));
  // While it plays, going back must get past the moment that has only just begun.
  const from = frame - (projector.isPlaying.peek() ? projector.leadIn : 0);
  const start = by > 0 ? starts.find((each) => each > frame) : (starts.findLast((each) => each < from) ?? 0);
  if (start !== undefined) projector.seek(start);
}

function nextView(projector: Projector): void {
  const all: Eyes[] = ['all', ...projector.names.peek().keys()];
  projector.watch(all[(all.indexOf(projector.eyes.peek()) + 1) % all.length]!);
}

const DEEDS: Record<string, (projector: Projector) => void> = {
  Space: (projector) => projector.toggle(),
  KeyK: (projector) => projector.toggle(),
  ArrowLeft: (projector) => projector.seek(projector.frame.peek() - projector.hop),
  ArrowRight: (projector) => projector.seek(projector.frame.peek() + projector.hop),
  Comma: (projector) => projector.step(-1),
  Period: (projector) => projector.step(1),
  KeyB: (projector) => toMark(projector, -1),
  KeyN: (projector) => toMark(projector, 1),
  Minus: (projector) => shiftSpeed(projector, -1),
  Equal: (projector) => shiftSpeed(projector, 1),
  KeyV: nextView,
  Home: (projector) => projector.seek(0),
  End: (projector) => projector.seek(projector.lastFrame),
};

/** Returns how to stop. */
export function listenToKeys(projector: Projector | undefined, onClose: () => void): () => void {
  function onKey(event: KeyboardEvent): void {
    const { code, target, ctrlKey, altKey, metaKey } = event;
    if (ctrlKey || altKey || metaKey || !(target instanceof Element)) return;
    if (code === 'Escape' && !event.repeat) onClose();
    const isTaken = target.matches('select')
      ? !/^(Key|Comma|Period|Minus|Equal)/.test(code)
      : code === 'Space' && target.matches('button');
    const deed = DEEDS[code];
    if (!projector || !deed || isTaken) return;
    event.preventDefault();
    deed(projector);
  }
  addEventListener('keydown', onKey);
  return () => removeEventListener('keydown', onKey);
}
