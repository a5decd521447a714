// The menu in a match: the controls, the sound, and ways out.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { prefer, preferences } from '../../kit/preferences.ts';
import type { MatchStatus } from '../../protocol/messages.ts';
import type { LoadedGame } from '../games.ts';
import { Extras } from '../room/extras.tsx';
import { Invite } from '../room/invite.tsx';
import { LeaveButton } from '../room/parts.tsx';
import type { Session } from '../session.ts';
import { KeyGuide } from './briefing.tsx';
import type { Play } from './play.ts';

const SLIDERS = {
  musicVolume: { label: 'Music', min: 0, max: 1, step: 0.05, show: (value: number) => `${Math.round(value * 100)}%` },
  effectsVolume: {
    label: 'Effects',
    min: 0,
    max: 1,
    step: 0.05,
    show: (value: number) => `${Math.round(value * 100)}%`,
  },
  lookSensitivity: { label: 'Sensitivity', min: 0.1, max: 3, step: 0.05, show: (value: number) => value.toFixed(2) },
  fieldOfViewDegrees: { label: 'Field of view', min: 60, max: 120, step: 5, show: (value: number) => `${value}°` },
};

function Slider({ name }: { name: keyof typeof SLIDERS }): VNode {
  const { label, show, ...range } = SLIDERS[name];
  const value = preferences.value[name];
  return (
    <label class="setting">
      <span>{label}</span>
      <input
        type="range"
        {...range}
        value={value}
        onInput={({ currentTarget }) => prefer({ [name]: currentTarget.valueAsNumber })}
      />
      <small aria-hidden="true">{show(value)}</small>
    </label>
  );
}

interface Props {
  session: Session;
  match: MatchStatus;
  loaded: LoadedGame | undefined;
  play: Play | undefined;
  onClose(): void;
  onFold(): void;
}

export function Menu({ session, match, loaded, play, onClose, onFold }: Props): VNode {
  const { client, code } = session;
  const settings = play?.lookSettings() ?? [];
  const study = play?.screen.value?.study;
  const resume = useRef<HTMLButtonElement>(null);
  // At once: after the next frame it would take the focus from a button that quick keys had already reached.
  useLayoutEffect(() => resume.current?.focus(), []);
  const button = (label: string, type: 'start' | 'end' | 'pause' | 'resume'): VNode => (
    <button class="button" type="button" onClick={() => client.ask({ type })}>
      {label}
    </button>
  );

  return (
    <div class="layer cover" role="dialog" aria-label="Menu">
      <section class="panel card menu">
        <h1>{match.phase === 'paused' ? 'Paused' : 'Menu'}</h1>
        <button class="button gold large" type="button" ref={resume} onClick={onClose}>
          Back to the game
        </button>
        {study && (
          <button
            class="button"
            type="button"
            onClick={() => {
              study.open();
              onFold();
            }}
          >
            {study.label}
          </button>
        )}
        {code && <Invite code={code} />}
        {play && <KeyGuide play={play} />}
        {loaded && <Extras loaded={loaded} plan={match.plan} />}
        <Slider name="musicVolume" />
        <Slider name="effectsVolume" />
        {settings.includes('lookSensitivity') && <Slider name="lookSensitivity" />}
        {settings.includes('fieldOfViewDegrees') && <Slider name="fieldOfViewDegrees" />}
        {settings.includes('steersCamera') && (
          <label class="setting">
            Capture the mouse
            <input
              type="checkbox"
              checked={preferences.value.steersCamera}
              onChange={({ currentTarget }) => prefer({ steersCamera: currentTarget.checked })}
            />
          </label>
        )}
        <div class="buttons">
          {!code && match.phase !== 'gathering' && button('Start again', 'start')}
          {code && session.isHost.value && match.phase === 'playing' && button('Pause for everyone', 'pause')}
          {code && session.isHost.value && match.phase === 'paused' && button('Resume for everyone', 'resume')}
          {session.isHost.value && button(code ? 'End the match' : 'Change options', 'end')}
          <LeaveButton session={session} />
        </div>
      </section>
    </div>
  );
}
