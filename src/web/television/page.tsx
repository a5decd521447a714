// `/r/CODE/tv`: the room for everyone to look at. It has no seat of its own, but plays those of the guests who
// have chosen to play on it.
import './television.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { RoomStatus, SeatStatus } from '../../protocol/status.ts';
import { CouchList } from '../couch/couch-list.tsx';
import { CouchContext, useCouch } from '../couch/use-couch.ts';
import { MatchView } from '../match/match-view.tsx';
import { Button } from '../pages/controls.tsx';
import { DeadEnd, Waiting } from '../pages/dead-end.tsx';
import { Logo } from '../pages/logo.tsx';
import { ReactionFeed } from '../reactions/reactions.tsx';
import { manifestOf } from '../registry.ts';
import { ConnectionHelpButton } from '../room/connection-help.tsx';
import { Invite } from '../room/invite.tsx';
import { NextGame, useLobbySound } from '../room/lobby.tsx';
import { WaitingForHost } from '../room/parts.tsx';
import { People } from '../room/people.tsx';
import { Podium } from '../room/podium.tsx';
import { Scoreboard } from '../room/scoreboard.tsx';
import { liveTables, Names } from '../room/tables.tsx';
import { televisionHello } from '../room/ticket.ts';
import { useRoom } from '../room/use-room.ts';
import type { Session } from '../session.ts';
import { SettingsButton } from '../settings/button.tsx';
import { useWakeLock } from '../use-wake-lock.ts';
import { Relay } from './relay.ts';

/** How long one of several tables is shown: while it plays, and with its result. */
const SHOT_SECONDS = { live: 40, over: 9 };

/** As many as can be read from a sofa. */
const MAX_STANDINGS = 14;

interface Props {
  session: Session;
  status: RoomStatus;
}

/** Goes round the tables that are still playing, and then round the results. It stays with its own players. */
function useTour(session: Session, status: RoomStatus | undefined, hasPlayers: boolean): void {
  const { number, phase } = status?.match ?? {};
  const isOver = phase === 'over';
  useEffect(() => {
    if (number === undefined || (hasPlayers && !isOver)) return undefined;
    function moveOn(): void {
      const now = session.status.peek()!;
      const shown = now.tables.findIndex((table) => table.number === number);
      const live = liveTables(now);
      const ahead = [...now.tables.slice(shown + 1), ...now.tables.slice(0, shown)];
      const next = ahead.find((table) => !live.length || live.includes(table));
      if (next) session.client.ask({ type: 'watch', match: next.number });
    }
    const timer = setInterval(moveOn, SHOT_SECONDS[isOver ? 'over' : 'live'] * 1000);
    return () => clearInterval(timer);
  }, [session, number, isOver, hasPlayers]);
}

function Interval({ session, status }: Props): VNode {
  useLobbySound(status);
  return (
    <main class="page interval">
      <section class="panel card" aria-label="What is next">
        <NextGame session={session} status={status} />
        <People session={session} status={status} />
        {status.members.length ? (
          <WaitingForHost status={status} action="start" />
        ) : (
          <p class="waiting">Scan the code with a phone. The first one in is the host.</p>
        )}
        <div class="buttons">
          <CouchList isInviting />
          <ConnectionHelpButton code={session.code!} />
        </div>
      </section>
    </main>
  );
}

/** While people play here, their pads must not work these buttons. */
function SetButtons({ hasPlayers = false }: { hasPlayers?: boolean }): VNode {
  const toggleFullScreen = (): void =>
    void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(
      () => {},
    );
  return (
    <div class="buttons" data-menu={hasPlayers ? undefined : true}>
      <SettingsButton label="Volume" />
      {document.fullscreenEnabled && <Button label="Full screen" onClick={toggleFullScreen} />}
    </div>
  );
}

function Strip({ session, status, hasPlayers }: Props & { hasPlayers: boolean }): VNode {
  const { tables, match, evening, televisions } = status;
  const standings = evening.standings.slice(0, MAX_STANDINGS);
  const shown = tables.findIndex(({ number }) => number === match?.number);
  return (
    <aside class="panel strip" aria-label="The room">
      <Invite code={session.code!} isLocked={status.isLocked} />
      {televisions.length > 1 && <strong>TV {televisions.indexOf(session.member.value!) + 1}</strong>}
      {match && (tables.length > 1 || !evening.standings.length) && (
        <p class="on-air">
          <strong>
            {tables.length > 1 ? `Table ${shown + 1} of ${tables.length}` : manifestOf(match.plan.game).name}
          </strong>
          <Names status={status} table={tables[shown]!} />
        </p>
      )}
      {!session.welcome.value && <p class="complaint">The connection dropped. Getting back in…</p>}
      <div class="strip-standings" style={{ '--rows': standings.length }} tabIndex={standings.length ? 0 : undefined}>
        <Scoreboard standings={standings} />
      </div>
      <footer>
        <Logo />
        <SetButtons hasPlayers={hasPlayers} />
      </footer>
    </aside>
  );
}

export function Television({ code }: { code: string }): VNode {
  const [hello] = useState(() => televisionHello(code));
  const session = useRoom(code, hello);
  const status = session.status.value;
  const ending = session.ending.value;
  const couch = useCouch(session);
  const isOwn = ({ member, television }: SeatStatus): boolean =>
    television === session.member.value || !!couch?.sessions.some((each) => member && each.member.value === member);
  const hasPlayers = status?.match?.seats.some(isOwn) === true;
  useTour(session, status, hasPlayers);
  useWakeLock(!ending);

  if (ending) return <DeadEnd text={ending.message} />;
  if (!status && session.delay.value) return <DeadEnd text={session.delay.value} />;
  if (!status) return <Waiting text={`Tuning in to room ${code}…`} />;
  if (status.evening.isFinished)
    return (
      <Podium evening={status.evening}>
        <Invite code={code} isLocked={status.isLocked} />
        <SetButtons />
        <ReactionFeed session={session} />
      </Podium>
    );
  return (
    <CouchContext.Provider value={couch}>
      <div class={hasPlayers && !status.match?.outcome ? 'television in-play' : 'television'}>
        <div class="tube">
          {status.match ? (
            <MatchView
              key={status.match.number}
              session={session}
              match={status.match}
              createRelay={() => new Relay(session)}
            />
          ) : (
            <Interval session={session} status={status} />
          )}
        </div>
        <Strip session={session} status={status} hasPlayers={hasPlayers} />
        <ReactionFeed session={session} />
      </div>
    </CouchContext.Provider>
  );
}
