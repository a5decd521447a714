// A one-line prompt for the next step, and the button that ends the day.
import type { JSX } from 'preact';
import { itemOf, personOf } from '../../rules/plan.ts';
import { PadKey } from '../parts.tsx';
import type { PlanProps, PlanState, UiProps } from '../ui-state.ts';

function nextStep({ planner }: PlanState): string {
  const { plan, resources, picksLeft } = planner;
  const { tuning } = resources;
  const lifted = planner.lifted.value;
  if (lifted?.kind === 'weapon') return `Who gets the ${itemOf(resources, lifted.id).type}?`;
  if (lifted) return `Whose place does ${personOf(resources, lifted.id).name} take?`;
  if (picksLeft.people) return 'Pick a survivor to join you.';
  if (picksLeft.weapons) return picksLeft.weapons > 1 ? `Pick ${picksLeft.weapons} weapons.` : 'Pick a weapon.';
  const leaver = plan.line[tuning.longestLine];
  if (leaver)
    return `Only ${tuning.longestLine} can stay. The last, ${personOf(resources, leaver.person).name}, will leave.`;
  if (plan.pack.length > tuning.packSize) return `The pack keeps only its first ${tuning.packSize}.`;
  return 'Choose a person or a weapon to move, or press Ready.';
}

export function Waiting({ ui: { frame } }: PlanProps): JSX.Element {
  const { view, occupants, seat } = frame.value;
  const late = occupants.filter((_, at) => !view.isReady[at] && at !== seat);
  if (!late.length) return <>Everyone is ready.</>;
  return <>Waiting for {late.length > 1 ? `${late.length} players` : <bdi>{late[0]!.name}</bdi>}…</>;
}

/** Names the line that is being shown. */
export function WhoseLine({ ui: { frame, playback } }: UiProps): JSX.Element {
  const { seat, occupants, isShared } = frame.value;
  if (playback.subject.value === seat && !isShared) return <>Your line</>;
  return (
    <>
      <bdi>{occupants[playback.subject.value]!.name}</bdi>’s line
    </>
  );
}

/** It has `onBack` while another player's line is shown. */
export function Footer({ ui, onBack }: PlanProps & { onBack?: () => void }): JSX.Element {
  const { planner, frame } = ui;
  const { task, view } = planner;
  const { refusal, seat, isShared, occupants } = frame.value;
  const isReplay = frame.value.replaySpeed !== undefined;
  const note = refusal ? { text: refusal, isRefusal: true } : planner.note.value;
  const isAway = task === 'plan' && onBack !== undefined;
  const left = task === 'plan' ? planner.picksLeft.people + planner.picksLeft.weapons : 0;
  const isDue = !left && (task !== 'vote' || view.own?.vote !== undefined);
  const step = (): JSX.Element | string => {
    if (task === 'wait' || isReplay) return <Waiting ui={ui} />;
    if (task === 'plan') return isAway ? 'This is how a rival stood at dawn.' : nextStep(ui);
    return task === 'vote' && !isDue ? 'You are out. Choose what the others face tomorrow.' : 'See how they fare.';
  };
  return (
    <footer class="za-footer" data-lead={isDue || undefined}>
      <p role="status">
        {note && <span class={note.isRefusal ? 'za-refusal' : 'za-note'}>{note.text} </span>}
        {isShared && <b>{occupants[seat!]!.name}: </b>}
        {!note?.isRefusal && step()}
      </p>
      {isAway && (
        <button type="button" class="button gold" onClick={onBack}>
          Back <PadKey name="B" />
        </button>
      )}
      {!isAway && task !== 'wait' && !isReplay && (
        <button
          type="button"
          class={`button ${isDue ? 'gold za-due' : 'za-early'}`}
          data-name="ready"
          onClick={() => planner.ready()}
        >
          {left ? 'Skip picks' : 'Ready'} <PadKey name="Y" />
        </button>
      )}
    </footer>
  );
}
