// The phone's layout: by day his choices, by night a word to look up, and at dawn what his line lost.
import type { ReadonlySignal, Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Seat } from '../../../../src/engine/game.ts';
import type { LiveRegion } from '../../../../src/kit/hud/live-region.ts';
import { isOut } from '../../rules/state.ts';
import { HordeVote, outlookOf, Tonight } from '../day/day.tsx';
import { Draft } from '../day/draft.tsx';
import { Footer, Waiting } from '../day/footer.tsx';
import { Line } from '../day/line.tsx';
import { DawnCard, summaryOf } from '../night/dawn.tsx';
import { latestNightOf } from '../night/latest-night.ts';
import { Icon } from '../parts.tsx';
import { Timer } from '../top-bar.tsx';
import type { PlanState } from '../ui-state.ts';

export interface PhoneState extends PlanState {
  /** The television is still showing the fights. */
  isNight: ReadonlySignal<boolean>;
  hasReadDawn: Signal<boolean>;
}

interface Props {
  ui: PhoneState;
  seat: Seat;
}

function Day({ ui, seat }: Props): JSX.Element {
  const { view, task } = ui.planner;
  const { plan, resources, horde } = outlookOf(view, seat, ui.tuning);
  return (
    <>
      <Tonight ui={ui} horde={horde} />
      {isOut(view.camps[seat]!) ? (
        <HordeVote ui={ui} />
      ) : (
        <>
          <Draft ui={ui} />
          <section class="za-line" aria-label="Line and pack" tabIndex={task === 'plan' ? undefined : 0}>
            <Line ui={ui} plan={plan} resources={resources} isOpen={task === 'plan'} />
          </section>
        </>
      )}
      <Footer ui={ui} />
    </>
  );
}

function NextButton({ ui }: Pick<Props, 'ui'>): JSX.Element {
  const { planner, hasReadDawn } = ui;
  const { phase, day } = planner.view;
  if (phase !== 'day' && planner.task === 'wait')
    return (
      <p role="status">
        <Waiting ui={ui} />
      </p>
    );
  function goOn(): void {
    if (phase === 'day') hasReadDawn.value = true;
    else planner.ready();
  }
  return (
    <button type="button" class="button gold" onClick={goOn}>
      {phase === 'day' ? `On to day ${day.night}` : 'See the results'}
    </button>
  );
}

const LookUp = ({ words }: { words: string }): JSX.Element => (
  <div class="za-look-up">
    <Icon name="moon" />
    <strong class="shout">Watch the TV</strong>
    <p>{words}</p>
  </div>
);

export function Phone({ ui, liveRegion }: { ui: PhoneState; liveRegion: LiveRegion }): JSX.Element {
  const { view, seat, occupants } = ui.frame.value;
  const isNight = ui.isNight.value;
  const night = seat === undefined ? undefined : latestNightOf(view, seat);
  const isDawn = view.phase !== 'day' || (night && !ui.hasReadDawn.value);
  const date = isNight || isDawn ? `Night ${view.day.night - Number(view.phase === 'day')}` : `Day ${view.day.night}`;
  const news = isNight ? 'Watch the TV.' : isDawn && night ? summaryOf(night, view.camps[seat!]!) : '';
  useEffect(() => liveRegion.say(`${date}. ${news}`), [date, news]);
  function body(): JSX.Element | null {
    if (seat === undefined) return <LookUp words="You have no line in this run." />;
    if (isNight) return <LookUp words={night ? 'Your line meets the horde.' : 'See how the others fare.'} />;
    if (view.phase === 'over') return null;
    if (!isDawn) return <Day ui={ui} seat={seat} />;
    return (
      <DawnCard ui={ui} camp={view.camps[seat]!} whose="Your line">
        <NextButton ui={ui} />
      </DawnCard>
    );
  }
  return (
    <div class="za za-screen za-phone" data-time={seat === undefined || isNight || isDawn ? 'night' : 'day'}>
      <header class="za-phone-top">
        <h1>
          <bdi>{occupants[seat ?? -1]?.name}</bdi>
          {date}
          <small>/{ui.tuning.nights}</small>
        </h1>
        {!isNight && <Timer ui={ui} />}
      </header>
      {body()}
    </div>
  );
}
