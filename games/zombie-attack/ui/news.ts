// The run's progress, in a sentence for a screen reader.
import { HORDES } from '../rules/hordes.ts';
import { summaryOf } from './night/dawn.tsx';
import type { UiState } from './ui-state.ts';

export function progressText({ frame, playback, tuning }: UiState): string {
  const { view, seat, occupants, isShared } = frame.value;
  const night = playback.night.value;
  if (!night) return `Day ${view.day.night} of ${tuning.nights}. Tonight: ${HORDES[view.day.horde.kind].name}.`;
  const subject = playback.subject.value;
  const whose = subject === seat && !isShared ? 'your' : `${occupants[subject]!.name}’s`;
  if (playback.hasEnded) return `Dawn for ${whose} line. ${summaryOf(night, view.camps[subject]!)}`;
  return `Night ${night.number}, and ${whose} line meets the horde.`;
}
