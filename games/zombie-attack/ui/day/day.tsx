// The day screen: the coming horde, the offers or the vote, a player's line, and the next step.
import type { JSX } from 'preact';
import type { Seat } from '../../../../src/engine/game.ts';
import { type Horde, hordeFor } from '../../rules/hordes.ts';
import type { Plan, Resources } from '../../rules/plan.ts';
import { isOut } from '../../rules/state.ts';
import type { Tuning } from '../../rules/tuning.ts';
import type { View } from '../../rules/view.ts';
import type { UiProps } from '../ui-state.ts';
import { Draft } from './draft.tsx';
import { Footer } from './footer.tsx';
import { HordeVote, Tonight } from './hordes.tsx';
import { Line } from './line.tsx';

/** A seat's coming night, as far as the viewer knows it. */
export function outlookOf(
  { day, camps, own, drafts }: View,
  seat: Seat,
  tuning: Tuning,
): { plan: Plan; resources: Resources; horde: Horde } {
  const camp = camps[seat]!;
  return {
    plan: own?.seat === seat ? own.plan : (drafts?.[seat] ?? camp.plan),
    resources: { own: camp, offers: day.offers, tuning },
    horde: hordeFor(day.horde, camp.lost, tuning),
  };
}

export function Day({ ui }: UiProps): JSX.Element {
  const { planner, playback, tuning, frame } = ui;
  const { view, task } = planner;
  const { seat, occupants, isShared } = frame.value;
  const subject = playback.subject.value;
  const { plan, resources, horde } = outlookOf(view, subject, tuning);
  const isOwn = subject === seat;
  return (
    <>
      <Tonight horde={horde} />
      {seat !== undefined && !isOut(view.camps[seat]!) ? <Draft ui={ui} /> : <HordeVote ui={ui} />}
      <section class="za-line" aria-label="Line and pack">
        <header>
          <h2>
            {isOwn && !isShared ? (
              'Your'
            ) : (
              <>
                <bdi>{occupants[subject]!.name}</bdi>’s
              </>
            )}{' '}
            line <small>{plan.line.length ? `${plan.line.length}/${tuning.longestLine}` : 'has fallen'}</small>
          </h2>
          {seat !== undefined && playback.nightOf(subject) && (
            <button type="button" onClick={() => playback.watch(subject)}>
              Watch last night
            </button>
          )}
        </header>
        <Line ui={ui} plan={plan} resources={resources} isOpen={isOwn && task === 'plan'} />
      </section>
      <Footer ui={ui} />
    </>
  );
}
