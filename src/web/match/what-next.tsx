// Under a match's results: what it did for the evening, and what can be done now.
import type { VNode } from 'preact';
import type { MatchPlan, RoomStatus } from '../../protocol/status.ts';
import { ConfirmButton } from '../pages/confirm.tsx';
import { ordinal } from '../room/ordinal.ts';
import { LeaveButton, WaitingForHost } from '../room/parts.tsx';
import { liveTables, OtherTables } from '../room/tables.tsx';
import type { Session } from '../session.ts';
import { ReplayButton } from './replay-button.tsx';

function wayOn({ evening: { order, playlist, played } }: RoomStatus): string {
  if (order === 'host') return 'Change game';
  return order === 'playlist' && played + 1 >= playlist.length ? 'On to the podium' : 'Next game';
}

/** `stepUp` is a better next match than the same again. */
export function WhatNext({
  session,
  stepUp,
}: {
  session: Session;
  stepUp?: { label: string; plan: MatchPlan };
}): VNode {
  const { client, code } = session;
  const status = session.status.value!;
  const { match, tables } = status;
  const { standings, order } = status.evening;
  const own = standings.find(({ member }) => member === session.member.value);
  const ownSeat = match?.seats.findIndex(({ member }) => member === session.member.value) ?? -1;
  const live = liveTables(status).length;
  const mayGoOn = session.isHost.value && !live;
  function start(plan: MatchPlan): void {
    client.ask({ type: 'plan', plan });
    client.ask({ type: 'start' });
  }
  const goOn = (label: string, look: string, onConfirm: () => void): VNode => (
    <ConfirmButton
      class={look}
      question="Another table is not over, but its players have dropped out. End their match?"
      confirm="End it"
      isHarmless={tables.every(({ phase, members }) => phase === 'over' || !members.length)}
      onConfirm={onConfirm}
    >
      {label}
    </ConfirmButton>
  );

  return (
    <>
      {code && own && own.gained > 0 && (
        <p class="gain">
          <strong>+{own.gained} points.</strong> You are {ordinal(own.place)} of {standings.length} tonight.
        </p>
      )}
      {live > 0 && <p class="waiting">{live > 1 ? `${live} tables are` : 'One table is'} still playing.</p>}
      {live > 0 && <OtherTables session={session} />}
      {!live && !mayGoOn && <WaitingForHost status={status} action="choose what is next" />}
      {match?.replay && status.storage && (
        <p class="waiting">The server is short of space. Download the replay if you want to keep it.</p>
      )}
      <div class="buttons">
        {mayGoOn && stepUp && order === 'host' && goOn(stepUp.label, 'button pink', () => start(stepUp.plan))}
        {mayGoOn &&
          goOn(code ? 'Rematch' : 'Play again', order === 'host' ? 'button gold' : 'button', () =>
            client.ask({ type: 'start' }),
          )}
        {mayGoOn &&
          goOn(code ? wayOn(status) : 'Change options', order === 'host' ? 'button' : 'button gold', () =>
            client.ask({ type: 'end' }),
          )}
        {match?.replay && (
          <ReplayButton
            session={session}
            match={{ ...match, game: match.plan.game, replay: match.replay }}
            analysis={match.awaited && { seat: ownSeat < 0 ? undefined : ownSeat }}
          />
        )}
        <LeaveButton session={session} />
      </div>
    </>
  );
}
