// The viewer's keys. They keep clear of those that games use for watching.
import { shortcutOf } from '../../kit/input/shortcut.ts';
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
  ' ': (replayPlayer) => replayPlayer.toggle(),
  k: (replayPlayer) => replayPlayer.toggle(),
  arrowleft: (replayPlayer) => replayPlayer.seek(replayPlayer.frame.peek() - replayPlayer.hop),
  arrowright: (replayPlayer) => replayPlayer.seek(replayPlayer.frame.peek() + replayPlayer.hop),
  ',': (replayPlayer) => replayPlayer.step(-1),
  '.': (replayPlayer) => replayPlayer.step(1),
  b: (replayPlayer) => toMark(replayPlayer, -1),
  n: (replayPlayer) => toMark(replayPlayer, 1),
  '-': (replayPlayer) => shiftSpeed(replayPlayer, -1),
  '=': (replayPlayer) => shiftSpeed(replayPlayer, 1),
  '+': (replayPlayer) => shiftSpeed(replayPlayer, 1),
  v: nextView,
  home: (replayPlayer) => replayPlayer.seek(0),
  end: (replayPlayer) => replayPlayer.seek(replayPlayer.lastFrame),
};

/** Returns how to stop. */
export function listenToKeys(replayPlayer: ReplayPlayer | undefined, onClose: () => void): () => void {
  function onKey(event: KeyboardEvent): void {
    const { code, target, ctrlKey, altKey, metaKey } = event;
    if (ctrlKey || altKey || metaKey || !(target instanceof Element)) return;
    if (code === 'Escape' && !event.repeat) onClose();
    const key = shortcutOf(event);
    const isTaken = target.matches('select') ? !/^\S$/.test(key) : key === ' ' && target.matches('button');
    const deed = DEEDS[key];
    if (!replayPlayer || !deed || isTaken) return;
    event.preventDefault();
    deed(replayPlayer);
  }
  addEventListener('keydown', onKey);
  return () => removeEventListener('keydown', onKey);
}
