// The run's progress, in a sentence for a screen reader.
import { HORDES } from '../rules/hordes.ts';
import { tollOf } from './night/dawn.tsx';
import type { Run } from './run.ts';

export function newsOf({ standing, vigil, tuning }: Run): string {
  const { view, seat, occupants, isShared } = standing.value;
  const night = vigil.night.value;
  if (!night) return `Day ${view.day.night} of ${tuning.nights}. Tonight: ${HORDES[view.day.horde.kind].name}.`;
  const subject = vigil.subject.value;
  const whose = subject === seat && !isShared ? 'your' : `${occupants[subject]!.name}’s`;
  if (vigil.hasEnded) return `Dawn for ${whose} line. ${tollOf(night, view.camps[subject]!)}`;
  return `Night ${night.number}, and ${whose} line meets the horde.`;
}
