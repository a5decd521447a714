// A room from the inside: its lobby, its match or its podium, with whatever the room has to say on top.

import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { playMenuSound } from '../kit/audio/menu-sounds.ts';
import { televisionOf } from './controller/screen-choice.tsx';
import { CouchContext, useCouch } from './couch/use-couch.ts';
import { MatchView } from './match/match-view.tsx';
import { mixer } from './mixer.ts';
import { ConfirmButton } from './pages/confirm.tsx';
import { Button } from './pages/controls.tsx';
import { DeadEnd, Waiting } from './pages/dead-end.tsx';
import { ReactButton, ReactionFeed } from './reactions/reactions.tsx';
import { ReplayViewer } from './replay/entry.tsx';
import { Lobby } from './room/lobby.tsx';
import { LeaveButton } from './room/parts.tsx';
import { Podium } from './room/podium.tsx';
import type { Session } from './session.ts';
import { useWakeLock } from './use-wake-lock.ts';

const NOTICE_SECONDS = 8;

function Finale({ session }: { session: Session }): VNode {
  const { client } = session;
  return (
    <Podium evening={session.status.value!.evening} you={session.member.value}>
      <div class="buttons">
        {session.isHost.value && (
          <>
            <Button label="Play on" colour="gold" onClick={() => client.ask({ type: 'play-on' })} />
            <ConfirmButton
              question="Start a new evening? Everyone's points go back to zero."
              confirm="Clear the scoreboard"
              onConfirm={() => client.ask({ type: 'new-evening' })}
            >
              Start from zero
            </ConfirmButton>
          </>
        )}
        <ReactButton session={session} />
        <LeaveButton session={session} />
      </div>
    </Podium>
  );
}

export function SessionView({ session }: { session: Session }): VNode {
  const status = session.status.value;
  const notice = session.notice.value;
  const ending = session.ending.value;
  const couch = useCouch(session);
  const isController = televisionOf(session) !== undefined;
  const wanted = session.replay.value;
  const isOutdated = wanted && status?.match && status.match.number !== wanted.match;
  const replay = isOutdated ? undefined : wanted;
  const closeReplay = (): void => {
    session.replay.value = undefined;
  };
  useEffect(() => void (isOutdated && closeReplay()), [isOutdated]);
  // Alone, nobody is waited for outside a match that is running.
  useWakeLock(!ending && (session.code !== undefined || status?.match?.phase === 'playing'));

  useEffect(() => {
    if (!notice) return undefined;
    playMenuSound(mixer, 'error');
    const timer = setTimeout(() => {
      session.notice.value = undefined;
    }, NOTICE_SECONDS * 1000);
    return () => clearTimeout(timer);
  }, [session, notice]);

  if (ending) return <DeadEnd text={ending.message} asksForCode={session.code !== undefined} />;
  if (!status && session.delay.value) return <DeadEnd text={session.delay.value} asksForCode />;
  if (!status) return <Waiting text={session.code ? `Joining room ${session.code}…` : 'Loading…'} />;
  const wantsTelevision = status.members.some(({ id, television }) => id === session.member.value && television);
  const isCrowdedOut = wantsTelevision && !isController && status.match?.phase === 'gathering';
  return (
    <CouchContext.Provider value={couch}>
      {replay ? (
        <ReplayViewer {...replay} onClose={closeReplay} />
      ) : status.match ? (
        <MatchView key={`${status.match.number} ${isController}`} session={session} match={status.match} />
      ) : status.evening.isFinished ? (
        <Finale session={session} />
      ) : (
        <Lobby session={session} status={status} />
      )}
      <ReactionFeed session={session} />
      <div class="toasts" role="status">
        {!session.welcome.value && <p class="panel toast">The connection dropped. Getting you back in…</p>}
        {status.storage === 'unsaved' && (
          <p class="panel toast unsaved">Results are not being saved: the host's storage is full or has failed.</p>
        )}
        {isCrowdedOut && <p class="panel toast">The TV has no room for you in this match, so you play here.</p>}
        {notice && <p class="panel toast">{notice.text}</p>}
      </div>
    </CouchContext.Provider>
  );
}
