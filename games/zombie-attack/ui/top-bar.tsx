// The night's number, the timer, and the status of every line. A tap on a player shows his line or his fight.
import type { JSX } from 'preact';
import type { Seat } from '../../../src/engine/game.ts';
import { clockText } from '../../../src/engine/ticks.ts';
import { strengthOf } from '../rules/outcome.ts';
import { Icon, Picture, Stat } from './parts.tsx';
import type { PlanProps, UiProps } from './ui-state.ts';

export const HURRY_SECONDS = 10;

export function Timer({ ui }: PlanProps): JSX.Element | null {
  const seconds = ui.secondsLeft.value;
  if (seconds === undefined) return null;
  return (
    <p role="timer" class={seconds <= HURRY_SECONDS ? 'za-hurry' : ''}>
      <Stat icon="clock" label="Time left" value={clockText(seconds)} />
    </p>
  );
}

function Rival({ ui: { frame, playback, portraitOf }, seat }: UiProps & { seat: Seat }): JSX.Element {
  const { view, occupants, isShared } = frame.value;
  const [fought, isSecret] = [playback.nightOf(seat), playback.hides(seat)];
  // Until the night has been watched, each line is shown as it stood at dusk.
  const { people } = isSecret && fought ? fought.scenario : view.camps[seat]!;
  const strength = strengthOf({ people });
  const name = seat === frame.value.seat && !isShared ? 'You' : occupants[seat]!.name;
  const isReady = view.isReady[seat] && view.phase !== 'over' && !playback.isSecret.value;
  const stands = people.length ? `${people.length} standing, strength ${strength}` : 'out';
  const label = `${name}: ${stands}${isReady ? ', ready' : ''}`;
  return (
    <button
      type="button"
      class={`za-rival ${people.length ? '' : 'za-dead'}`}
      title={label}
      aria-pressed={playback.subject.value === seat}
      disabled={view.phase === 'over' || (playback.night.value && !fought)}
      onClick={() => playback.follow(seat)}
    >
      <Picture kind="face" of={portraitOf(seat, !people.length)} />
      <bdi aria-hidden="true">{name}</bdi>
      <span class="za-standing" aria-hidden="true">
        {people.length ? <Stat icon="person" label="Standing" value={people.length} /> : 'Out'}
      </span>
      <span class="unseen">{label}</span>
      {isReady && <Icon name="tick" />}
    </button>
  );
}

export function TopBar({ ui }: UiProps): JSX.Element {
  const { view, seat: own } = ui.frame.value;
  const { day, camps } = view;
  const seats = [...camps.keys()].sort((one, other) => Number(other === own) - Number(one === own));
  const night = ui.playback.night.value;
  return (
    <header class="za-top">
      <div class="za-date">
        <h2>
          {night ? `Night ${night.number}` : `Day ${day.night}`}
          <small>/{ui.tuning.nights}</small>
        </h2>
        <Timer ui={ui} />
      </div>
      <nav aria-label="Players">
        {camps.length > 1 && seats.map((seat) => <Rival key={seat} ui={ui} seat={seat} />)}
      </nav>
    </header>
  );
}
