// The menu in a match: the controls, the sound, and ways out.
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Controls } from '../../kit/input/controls.ts';
import { prefer, preferences } from '../../kit/preferences.ts';
import type { GameUi } from '../../kit/screen.ts';
import type { MatchStatus } from '../../protocol/messages.ts';
import { Invite } from '../room/invite.tsx';
import { LeaveButton } from '../room/parts.tsx';
import type { Session } from '../session.ts';
import { KeyGuide } from './briefing.tsx';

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
  ui: GameUi | undefined;
  controls: Controls | undefined;
  onClose(): void;
}

export function Menu({ session, match, ui, controls, onClose }: Props): VNode {
  const { client, code } = session;
  const resume = useRef<HTMLButtonElement>(null);
  useEffect(() => resume.current?.focus(), []);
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
        {code && <Invite code={code} />}
        {ui && controls && <KeyGuide ui={ui} controls={controls} />}
        <Slider name="musicVolume" />
        <Slider name="effectsVolume" />
        {controls?.isLooking.value && <Slider name="lookSensitivity" />}
        {ui?.isFirstPerson && <Slider name="fieldOfViewDegrees" />}
        {ui?.scheme.look === 'optional' && (
          <label class="setting">
            Steer the camera
            <input
              type="checkbox"
              checked={preferences.value.steersCamera}
              onChange={({ currentTarget }) => prefer({ steersCamera: currentTarget.checked })}
            />
          </label>
        )}
        <div class="buttons">
          {!code && button('Start again', 'start')}
          {code && session.isHost.value && match.phase === 'playing' && button('Pause for everyone', 'pause')}
          {code && session.isHost.value && match.phase === 'paused' && button('Resume for everyone', 'resume')}
          {session.isHost.value && button(code ? 'End the match' : 'Change options', 'end')}
          <LeaveButton session={session} />
        </div>
      </section>
    </div>
  );
}
