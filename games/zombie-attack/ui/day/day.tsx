// The day screen: the coming horde, the offers or the vote, a player's line, and the next step.
import type { JSX } from 'preact';
import type { Seat } from '../../../../src/engine/game.ts';
import { type Horde, hordeFor } from '../../rules/hordes.ts';
import type { Means, Plan } from '../../rules/plan.ts';
import { isOut } from '../../rules/state.ts';
import type { Tuning } from '../../rules/tuning.ts';
import type { View } from '../../rules/view.ts';
import type { RunProps } from '../run.ts';
import { Draft } from './draft.tsx';
import { Footer } from './footer.tsx';
import { Ballot, Tonight } from './hordes.tsx';
import { Line } from './line.tsx';

/** A seat's coming night, as far as the viewer knows it. */
export function outlookOf(
  { day, camps, own, drafts }: View,
  seat: Seat,
  tuning: Tuning,
): { plan: Plan; means: Means; horde: Horde } {
  const camp = camps[seat]!;
  return {
    plan: own?.seat === seat ? own.plan : (drafts?.[seat] ?? camp.plan),
    means: { own: camp, offers: day.offers, tuning },
    horde: hordeFor(day.horde, camp.lost, tuning),
  };
}

export function Day({ run }: RunProps): JSX.Element {
  const { planner, vigil, tuning, standing } = run;
  const { view, task } = planner;
  const { seat, occupants, isShared } = standing.value;
  const subject = vigil.subject.value;
  const { plan, means, horde } = outlookOf(view, subject, tuning);
  const isOwn = subject === seat;
  return (
    <>
      <Tonight horde={horde} />
      {seat !== undefined && !isOut(view.camps[seat]!) ? <Draft run={run} /> : <Ballot run={run} />}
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
          {seat !== undefined && vigil.nightOf(subject) && (
            <button type="button" onClick={() => vigil.watch(subject)}>
              Watch last night
            </button>
          )}
        </header>
        <Line run={run} plan={plan} means={means} isOpen={isOwn && task === 'plan'} />
      </section>
      <Footer run={run} />
    </>
  );
}
