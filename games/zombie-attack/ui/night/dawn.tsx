// The summary of a night's losses and gains, shown after its fight.
import type { ComponentChildren, JSX } from 'preact';
import { withId } from '../../rules/plan.ts';
import { type Camp, isOut, type Night } from '../../rules/state.ts';
import { Waiting, WhoseLine } from '../day/footer.tsx';
import { PadKey, Picture } from '../parts.tsx';
import type { PlanProps, UiProps } from '../ui-state.ts';

export const summaryOf = ({ kills, bitten }: Night, { people }: Camp): string =>
  `${kills} felled, ${bitten.length || 'nobody'} lost, ${people.length || 'nobody'} still standing.`;

function Summary({ ui: { pictures }, camp, night }: PlanProps & { camp: Camp; night: Night }): JSX.Element {
  const { scenario, bitten, spent, learned, movedOn } = night;
  const weapons = scenario.people.flatMap((person) => person.weapons);
  return (
    <ul>
      {bitten.map((id) => {
        const person = withId(scenario.people, id)!;
        return (
          <li key={id} class="za-dead">
            <Picture kind="face" of={pictures.person(person, 'turned')} />
            <b>{person.name}</b> <small>turned</small>
          </li>
        );
      })}
      {learned.map((id) => {
        const person = withId(camp.people, id)!;
        return (
          <li key={id} class="za-learnt">
            <Picture kind="face" of={pictures.person(person, 'happy')} />
            <b>{person.name}</b> <small>evasion up to {person.evasion}</small>
          </li>
        );
      })}
      {spent.map((id) => (
        <li key={id}>
          <Picture kind="weapon" of={pictures.weapon(withId(weapons, id)!.type)} />
          <b>{withId(weapons, id)!.type}</b> <small>wore out</small>
        </li>
      ))}
      {movedOn.length > 0 && (
        <li>
          <b>{movedOn.length} moved on</b> <small>for want of room</small>
        </li>
      )}
    </ul>
  );
}

function NextButton({ ui }: UiProps): JSX.Element | null {
  const { playback, planner, frame } = ui;
  const { view, seat, occupants } = frame.value;
  const button = (label: string, onClick: () => void): JSX.Element => (
    <button type="button" class="button gold" onClick={onClick}>
      {label} <PadKey name="Y" />
    </button>
  );
  if (seat === undefined) {
    const next = occupants[playback.cycle.unseen.value[0] ?? -1];
    return next ? (
      <p>
        Next: <bdi>{next.name}</bdi>’s line
      </p>
    ) : null;
  }
  if (playback.isSecret.value) return button('Watch your line', () => playback.watch(seat));
  if (view.phase === 'day') return button(`On to day ${view.day.night}`, () => playback.showDay());
  if (planner.task !== 'wait' && !frame.value.replaySpeed) return button('See the results', () => planner.ready());
  return (
    <p role="status">
      <Waiting ui={ui} />
    </p>
  );
}

interface CardProps extends PlanProps {
  camp: Camp;
  /** Such as "Your line". */
  whose: ComponentChildren;
  children: ComponentChildren;
}

export function DawnCard({ ui, camp, whose, children }: CardProps): JSX.Element {
  const { view } = ui.frame.value;
  const night = camp.lastNight!;
  return (
    <section class="panel za-dawn" aria-label="Dawn" data-lead>
      <h2>
        {whose} {isOut(camp) ? 'has fallen' : night.number < ui.tuning.nights ? 'sees the dawn' : 'sees the final dawn'}
      </h2>
      <p>{summaryOf(night, camp)}</p>
      <Summary ui={ui} camp={camp} night={night} />
      {night.bitten.length > 0 && !isOut(camp) && view.phase === 'day' && ui.tuning.returning > 0 && (
        <small>Those who turned will be back.</small>
      )}
      {children}
    </section>
  );
}

export const Dawn = ({ ui }: UiProps): JSX.Element => (
  <DawnCard ui={ui} camp={ui.frame.value.view.camps[ui.playback.subject.value]!} whose={<WhoseLine ui={ui} />}>
    <NextButton ui={ui} />
  </DawnCard>
);
