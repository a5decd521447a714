// The menu in a match: the controls, the settings, and ways out.

import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { MatchStatus } from '../../protocol/status.ts';
import { ScreenChoice, televisionOf } from '../controller/screen-choice.tsx';
import { CouchList } from '../couch/couch-list.tsx';
import type { PlayableUi } from '../games.ts';
import { Button } from '../pages/controls.tsx';
import { ReactionTray } from '../reactions/reactions.tsx';
import { Extras } from '../room/extras.tsx';
import { Invite } from '../room/invite.tsx';
import type { Session } from '../session.ts';
import { SettingsButton } from '../settings/button.tsx';
import { KeyGuide, WarmUpButtons } from './briefing.tsx';
import type { Play } from './play.ts';
import { RoomMenu } from './room-menu.tsx';

interface Props {
  session: Session;
  match: MatchStatus;
  loaded: PlayableUi | undefined;
  play: Play | undefined;
  onClose(): void;
  onFold(): void;
  children: ComponentChildren;
}

export function Menu({ session, match, loaded, play, onClose, onFold, children }: Props): VNode {
  const { code } = session;
  const challenge = session.challenge.value;
  const study = play?.screen.value?.study;
  const resume = useRef<HTMLButtonElement>(null);
  // At once: after the next frame it would take the focus from a button that quick keys had already reached.
  useLayoutEffect(() => resume.current?.focus(), []);

  return (
    <div class="layer cover" role="dialog" aria-label="Menu">
      <section class="panel card menu">
        <h1>{match.phase === 'paused' ? 'Paused' : 'Menu'}</h1>
        <button class="button gold large" type="button" ref={resume} data-back onClick={onClose}>
          Back to the game
        </button>
        {challenge && <challenge.Aims />}
        {study && (
          <Button
            label={study.label}
            onClick={() => {
              study.open();
              onFold();
            }}
          />
        )}
        {children}
        {play && match.isWarmUp && <WarmUpButtons match={match} play={play} />}
        {code && (
          <ReactionTray
            session={play?.session ?? session}
            hasKeys={play?.isHurried && play.device() === 'keyboard'}
            onSend={onClose}
          />
        )}
        {code && <Invite code={code} isLocked={session.status.value!.isLocked} />}
        {play && <KeyGuide play={play} />}
        <div class="buttons">
          <SettingsButton game={match.plan.game} />
          {loaded && <Extras session={session} loaded={loaded} plan={match.plan} />}
        </div>
        {!session.isTelevision && <ScreenChoice session={session} />}
        {televisionOf(session) === undefined && !challenge && <CouchList />}
        {!session.isTelevision && <RoomMenu session={session} match={match} />}
      </section>
    </div>
  );
}
