// What a seat may know: every camp as it stood at dawn, the day, and nobody's choices but its own.
import type { Seat, Viewer } from '../../../src/engine/game.ts';
import { tuningFor } from '../../../src/engine/tuning.ts';
import { edited, editsOf } from './edits.ts';
import type { Move } from './moves.ts';
import type { Plan, Resources } from './plan.ts';
import { dealtTo } from './sides.ts';
import { type Camp, type Choice, type Day, isOut, type State } from './state.ts';
import type { Config } from './town.ts';

export interface View {
  phase: State['phase'];
  /** At the final dawn it is still the day of the last night fought. */
  day: Day;
  /** By seat. */
  camps: readonly Camp[];
  isReady: readonly boolean[];
  /** A spectator has none. */
  own: (Choice & { seat: Seat }) | undefined;
  /** By seat: the plans as they are being made. Only a replay shows them. */
  drafts?: readonly Plan[];
}

export const view = ({ phase, day, camps, choices }: State, viewer: Viewer, { tuning }: Config): View => ({
  phase,
  day: viewer === 'spectator' ? day : { ...day, offers: dealtTo(viewer, day.offers, tuning) },
  camps,
  isReady: choices.map(({ isReady }) => isReady),
  own: viewer === 'spectator' ? undefined : { ...choices[viewer]!, seat: viewer },
});

/** True from the day's first vote or change of plan, until dusk. */
export const hasSecrets = ({ camps, choices }: State): boolean =>
  choices.some(({ plan, vote }, seat) => vote !== undefined || plan !== camps[seat]!.plan);

/** What the viewer has to do now. With `watch`, he only has to say when he is ready. */
export function taskOf({ phase, day, camps, own }: View): 'plan' | 'vote' | 'watch' | 'wait' {
  if (!own || own.isReady) return 'wait';
  if (phase !== 'day') return 'watch';
  if (!isOut(camps[own.seat]!)) return 'plan';
  return day.candidates.length ? 'vote' : 'watch';
}

/** For a viewer who has a seat. */
export const resourcesOf = ({ camps, day, own }: View, { tuning }: Config): Resources => ({
  own: camps[own!.seat]!,
  offers: day.offers,
  tuning: tuningFor(tuning, own!.seat),
});

export function offers(seen: View, config: Config): Move[] {
  const task = taskOf(seen);
  if (task === 'wait') return [];
  const endings: Move[] = [{ kind: 'ready' }, { kind: 'hurry' }];
  if (task === 'watch') return endings;
  if (task === 'vote')
    return [...seen.day.candidates.map((_, candidate): Move => ({ kind: 'vote', candidate })), ...endings];
  const [{ plan }, resources] = [seen.own!, resourcesOf(seen, config)];
  return [
    ...editsOf(plan, resources).map((edit): Move => ({ kind: 'plan', plan: edited(plan, edit, resources) })),
    ...endings,
  ];
}
