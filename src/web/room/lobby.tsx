// A room between matches: who is here, how to join, and what is next.
import '../styles/lobby.css';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { listingOf } from '../../catalog/catalog.ts';
import { playMenuSound, startLobbyMusic } from '../../kit/audio/menu-sounds.ts';
import type { RoomStatus } from '../../protocol/messages.ts';
import { coverOf, DOWNLOAD_FAILED, useGame } from '../games.ts';
import { mixer } from '../mixer.ts';
import { Logo } from '../pages/logo.tsx';
import type { Session } from '../session.ts';
import { Extras } from './extras.tsx';
import { Invite } from './invite.tsx';
import { LeaveButton, Tips, WaitingForHost } from './parts.tsx';
import { PlanForm } from './plan-form.tsx';

const MOST_BOTS_SHOWN = 7;

interface Props {
  session: Session;
  status: RoomStatus;
}

function seatingNote(spare: number): string {
  if (spare < 0) return `${-spare} will watch, and play the match after.`;
  return ['Every seat is taken.', 'A bot takes the last seat.'][spare] ?? `Bots take the other ${spare} seats.`;
}

function Members({ session, status }: Props): VNode {
  const present = status.members.filter(({ isConnected }) => isConnected).length;
  const { choices, sharesDevice } = status.plan;
  const spare = sharesDevice ? 0 : choices.players - present;
  const before = useRef(present);
  useEffect(() => {
    if (present !== before.current) playMenuSound(mixer, present > before.current ? 'join' : 'leave');
    before.current = present;
  }, [present]);

  return (
    <>
      <ul class="members" aria-label="People in the room">
        {status.members.map(({ id, name, isConnected }) => (
          <li key={id} class={isConnected ? '' : 'absent'} data-colour={id % 6}>
            <bdi>{name}</bdi>
            {id === session.member.value && <em>you</em>}
            {id === status.host && <em>host</em>}
            {!isConnected && <em>away</em>}
          </li>
        ))}
        {Array.from({ length: Math.min(MOST_BOTS_SHOWN, spare) }, (_, bot) => (
          <li key={`bot ${bot}`} class="spare" aria-hidden="true">
            Bot
          </li>
        ))}
      </ul>
      <small>{sharesDevice ? "Everyone plays at the host's device." : seatingNote(spare)}</small>
    </>
  );
}

export function Lobby({ session, status }: Props): VNode {
  const { plan } = status;
  const { client, code } = session;
  const loaded = useGame(plan.game);
  const isHost = session.isHost.value;
  useEffect(() => startLobbyMusic(mixer), []);
  const about = typeof loaded === 'object' && (
    <>
      <Tips tips={loaded.ui.tips} />
      <Extras loaded={loaded} plan={plan} />
    </>
  );

  return (
    <main class="page lobby">
      <header>
        <Logo />
        <LeaveButton session={session} />
      </header>
      {code && (
        <section class="panel card company">
          <Invite code={code} />
          <Members session={session} status={status} />
          {about}
        </section>
      )}
      <section class="panel card next">
        <div class="banner">
          <img src={coverOf(plan.game)} alt="" />
          <h1 class="shout">{listingOf(plan.game).name}</h1>
        </div>
        {loaded === 'failed' && <p class="complaint">{DOWNLOAD_FAILED}</p>}
        {typeof loaded === 'object' && (
          <>
            {!code && about}
            <PlanForm
              plan={plan}
              game={loaded.game}
              isHost={isHost}
              isSolo={!code}
              ask={(request) => client.ask(request)}
            />
          </>
        )}
        {isHost ? (
          <button class="button gold large" type="button" onClick={() => client.ask({ type: 'start' })}>
            Start
          </button>
        ) : (
          <WaitingForHost status={status} action="start" />
        )}
      </section>
    </main>
  );
}
