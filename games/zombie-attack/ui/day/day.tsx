// The day screen: the coming horde, the offers or the vote, a player's line, and the next step.
import type { JSX } from 'preact';
import type { Seat } from '../../../../src/engine/game.ts';
import { adviceOn, HORDES, type Horde, hordeFor } from '../../rules/hordes.ts';
import type { Plan, Resources } from '../../rules/plan.ts';
import { resourcesFor } from '../../rules/sides.ts';
import { isOut } from '../../rules/state.ts';
import type { Tuning } from '../../rules/tuning.ts';
import type { View } from '../../rules/view.ts';
import { Card, Fact, Picture } from '../parts.tsx';
import type { PlanProps, UiProps } from '../ui-state.ts';
import { Draft } from './draft.tsx';
import { Footer, WhoseLine } from './footer.tsx';
import { Line } from './line.tsx';

function Numbers({ horde: { zombies } }: { horde: Horde }): JSX.Element {
  const { health, maxAttack } = zombies.find(({ isGiant }) => !isGiant) ?? zombies[0]!;
  return (
    <span class="za-facts">
      <Fact icon="zombie" label="Zombies" value={zombies.length} />
      <Fact icon="health" label="Health" value={`1–${health}`} />
      <Fact icon="die" label="Roll" value={`1–${maxAttack}`} />
    </span>
  );
}

/** On the first day it says what is special about the town, in place of the advice. */
export function Tonight({ ui, horde }: PlanProps & { horde: Horde }): JSX.Element {
  const { name } = HORDES[horde.kind];
  const about = ui.planner.view.day.night === 1 && ui.town.about;
  const giantAt = horde.zombies.findIndex(({ isGiant }) => isGiant);
  const friends = horde.zombies.flatMap(({ formerName }) => formerName ?? []);
  return (
    <section class="za-tonight" aria-label="Tonight's horde">
      <h2>
        <small>Tonight</small> {name}
      </h2>
      <Numbers horde={horde} />
      <p>
        {about || adviceOn(horde)}
        {giantAt >= 0 && (
          <b>
            {' '}
            It is number {giantAt + 1}, with health up to {horde.zombies[giantAt]!.health}.
          </b>
        )}
        {friends.length > 0 && <b> Back for you: {friends.join(', ')}.</b>}
      </p>
    </section>
  );
}

/** Tonight's horde with advice against it, and the vote on tomorrow's. */
export function HordeVote({ ui: { planner, pictures } }: PlanProps): JSX.Element {
  const { day, own } = planner.view;
  if (!day.candidates.length) return <p class="za-draft za-lull">This is the last night.</p>;
  return (
    <div class="za-draft">
      <section
        class="za-offers za-ballot za-dead"
        aria-label="Tomorrow's horde"
        data-lead={own?.vote === undefined || undefined}
      >
        <h2>{own ? "Choose tomorrow's horde" : 'Tomorrow, one of these'}</h2>
        {day.candidates.map((horde, at) => (
          <Card
            key={horde.kind}
            name={`vote ${at}`}
            isTaken={own?.vote === at}
            isOpen={planner.task === 'vote'}
            onTap={() => planner.vote(at)}
          >
            <Picture kind="face" of={pictures.zombie(horde.zombies[0]!)} />
            <strong>{HORDES[horde.kind].name}</strong>
            <Numbers horde={horde} />
            <em>{adviceOn(horde)}</em>
          </Card>
        ))}
      </section>
    </div>
  );
}

/** A seat's coming night, as far as the viewer knows it. */
export function outlookOf(
  { day, camps, own, drafts }: View,
  seat: Seat,
  tuning: Tuning,
): { plan: Plan; resources: Resources; horde: Horde } {
  const camp = camps[seat]!;
  return {
    plan: own?.seat === seat ? own.plan : (drafts?.[seat] ?? camp.plan),
    resources: resourcesFor(seat, camp, day.offers, tuning),
    horde: hordeFor(day.horde, camp.lost, tuning),
  };
}

export function Day({ ui }: UiProps): JSX.Element {
  const { planner, playback, tuning, frame } = ui;
  const { view, task } = planner;
  const { seat } = frame.value;
  const subject = playback.subject.value;
  const { plan, resources, horde } = outlookOf(view, subject, tuning);
  const isOwn = subject === seat;
  return (
    <>
      <Tonight ui={ui} horde={horde} />
      {seat !== undefined && !isOut(view.camps[seat]!) ? <Draft ui={ui} /> : <HordeVote ui={ui} />}
      <section class="za-line" aria-label="Line and pack">
        <header>
          <h2>
            <WhoseLine ui={ui} />{' '}
            <small>{plan.line.length ? `${plan.line.length}/${tuning.longestLine}` : 'has fallen'}</small>
          </h2>
          {seat !== undefined && playback.nightOf(subject) && (
            <button type="button" onClick={() => playback.watch(subject)}>
              Watch last night
            </button>
          )}
        </header>
        <Line ui={ui} plan={plan} resources={resources} isOpen={isOwn && task === 'plan'} />
      </section>
      <Footer ui={ui} onBack={isOwn ? undefined : () => playback.follow(seat!)} />
    </>
  );
}
