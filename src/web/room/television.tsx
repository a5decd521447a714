// `/r/CODE/tv`: the room for everyone to look at. It has no seat, so it is sent nothing secret.
import '../styles/television.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { RoomStatus } from '../../protocol/status.ts';
import { MatchView } from '../match/match-view.tsx';
import { Button } from '../pages/controls.tsx';
import { DeadEnd, Waiting } from '../pages/dead-end.tsx';
import { Logo } from '../pages/logo.tsx';
import { manifestOf } from '../registry.ts';
import type { Session } from '../session.ts';
import { SettingsButton } from '../settings/button.tsx';
import { ConnectionHelpButton } from './connection-help.tsx';
import { Invite } from './invite.tsx';
import { NextGame, useLobbySound } from './lobby.tsx';
import { WaitingForHost } from './parts.tsx';
import { People } from './people.tsx';
import { Podium } from './podium.tsx';
import { Scoreboard } from './scoreboard.tsx';
import { liveTables, Names } from './tables.tsx';
import { televisionHello } from './ticket.ts';
import { useRoom } from './use-room.ts';

/** How long one of several tables is shown: while it plays, and with its result. */
const SHOT_SECONDS = { live: 40, over: 9 };

/** As many as can be read from a sofa. */
const MAX_STANDINGS = 14;

interface Props {
  session: Session;
  status: RoomStatus;
}

/** Goes round the tables that are still playing, and then round the results. */
function useTour(session: Session, status: RoomStatus | undefined): void {
  const { number, phase } = status?.match ?? {};
  const isOver = phase === 'over';
  useEffect(() => {
    if (number === undefined) return undefined;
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
  }, [session, number, isOver]);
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
          <ConnectionHelpButton code={session.code!} />
        </div>
      </section>
    </main>
  );
}

function SetButtons(): VNode {
  const toggleFullScreen = (): void =>
    void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(
      () => {},
    );
  return (
    <div class="buttons" data-menu>
      <SettingsButton label="Volume" />
      {document.fullscreenEnabled && <Button label="Full screen" onClick={toggleFullScreen} />}
    </div>
  );
}

function Strip({ session, status }: Props): VNode {
  const { tables, match, evening } = status;
  const standings = evening.standings.slice(0, MAX_STANDINGS);
  const shown = tables.findIndex(({ number }) => number === match?.number);
  return (
    <aside class="panel strip" aria-label="The room">
      <Invite code={session.code!} isLocked={status.isLocked} />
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
        <SetButtons />
      </footer>
    </aside>
  );
}

export function Television({ code }: { code: string }): VNode {
  const [hello] = useState(() => televisionHello(code));
  const session = useRoom(code, hello);
  const status = session.status.value;
  const ending = session.ending.value;
  useTour(session, status);

  if (ending) return <DeadEnd text={ending.message} />;
  if (!status && session.delay.value) return <DeadEnd text={session.delay.value} />;
  if (!status) return <Waiting text={`Tuning in to room ${code}…`} />;
  if (status.evening.isFinished)
    return (
      <Podium evening={status.evening}>
        <Invite code={code} isLocked={status.isLocked} />
        <SetButtons />
      </Podium>
    );
  return (
    <div class="television">
      <div class="tube">
        {status.match ? (
          <MatchView key={status.match.number} session={session} match={status.match} />
        ) : (
          <Interval session={session} status={status} />
        )}
      </div>
      <Strip session={session} status={status} />
    </div>
  );
}
