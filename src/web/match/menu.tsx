// The menu in a match: the controls, the settings, and ways out.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { MatchStatus } from '../../protocol/messages.ts';
import type { LoadedGame } from '../games.ts';
import { Extras } from '../room/extras.tsx';
import { Invite } from '../room/invite.tsx';
import { LeaveButton } from '../room/parts.tsx';
import type { Session } from '../session.ts';
import { SettingsButton } from '../settings/button.tsx';
import { KeyGuide } from './briefing.tsx';
import type { Play } from './play.ts';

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
        <button class="button gold large" type="button" ref={resume} data-back onClick={onClose}>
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
        <div class="buttons">
          <SettingsButton game={match.plan.game} />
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
