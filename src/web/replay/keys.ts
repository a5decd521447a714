// The viewer's keys. They go by position, and keep clear of those that games use for watching.
import type { Viewpoint } from '../../replay/playback.ts';
import { type ReplayPlayer, SPEEDS } from './player.ts';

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

function shiftSpeed({ speed }: ReplayPlayer, by: number): void {
  speed.value = SPEEDS[SPEEDS.indexOf(speed.peek()) + by] ?? speed.peek();
}

function toMark(replayPlayer: ReplayPlayer, by: 1 | -1): void {
  const frame = replayPlayer.frame.peek();
  const starts = replayPlayer.playback.replay.header.marks.map((mark) => replayPlayer.frameBefore(mark));
  // While it plays, going back must get past the moment that has only just begun.
  const from = frame - (replayPlayer.isPlaying.peek() ? replayPlayer.leadIn : 0);
  const start = by > 0 ? starts.find((each) => each > frame) : (starts.findLast((each) => each < from) ?? 0);
  if (start !== undefined) replayPlayer.seek(start);
}

function nextView(replayPlayer: ReplayPlayer): void {
  const all: Viewpoint[] = ['all', ...replayPlayer.names.peek().keys()];
  replayPlayer.watch(all[(all.indexOf(replayPlayer.eyes.peek()) + 1) % all.length]!);
}

const DEEDS: Record<string, (replayPlayer: ReplayPlayer) => void> = {
  Space: (replayPlayer) => replayPlayer.toggle(),
  KeyK: (replayPlayer) => replayPlayer.toggle(),
  ArrowLeft: (replayPlayer) => replayPlayer.seek(replayPlayer.frame.peek() - replayPlayer.hop),
  ArrowRight: (replayPlayer) => replayPlayer.seek(replayPlayer.frame.peek() + replayPlayer.hop),
  Comma: (replayPlayer) => replayPlayer.step(-1),
  Period: (replayPlayer) => replayPlayer.step(1),
  KeyB: (replayPlayer) => toMark(replayPlayer, -1),
  KeyN: (replayPlayer) => toMark(replayPlayer, 1),
  Minus: (replayPlayer) => shiftSpeed(replayPlayer, -1),
  Equal: (replayPlayer) => shiftSpeed(replayPlayer, 1),
  KeyV: nextView,
  Home: (replayPlayer) => replayPlayer.seek(0),
  End: (replayPlayer) => replayPlayer.seek(replayPlayer.lastFrame),
};

/** Returns how to stop. */
export function listenToKeys(replayPlayer: ReplayPlayer | undefined, onClose: () => void): () => void {
  function onKey(event: KeyboardEvent): void {
    const { code, target, ctrlKey, altKey, metaKey } = event;
    if (ctrlKey || altKey || metaKey || !(target instanceof Element)) return;
    if (code === 'Escape' && !event.repeat) onClose();
    const isTaken = target.matches('select')
      ? !/^(Key|Comma|Period|Minus|Equal)/.test(code)
      : code === 'Space' && target.matches('button');
    const deed = DEEDS[code];
    if (!replayPlayer || !deed || isTaken) return;
    event.preventDefault();
    deed(replayPlayer);
  }
  addEventListener('keydown', onKey);
  return () => removeEventListener('keydown', onKey);
}
