// The part of a match's menu that is about the room: its other tables, its people, and the host's powers.

import type { VNode } from 'preact';
import type { MatchStatus } from '../../protocol/status.ts';
import { ConfirmButton } from '../pages/confirm.tsx';
import { Button } from '../pages/controls.tsx';
import { LeaveButton } from '../room/parts.tsx';
import { LockButton, People } from '../room/people.tsx';
import { OtherTables } from '../room/tables.tsx';
import type { Session } from '../session.ts';

export function RoomMenu({ session, match }: { session: Session; match: MatchStatus }): VNode {
  const { client, code } = session;
  const status = session.status.value!;
  const isHosting = code !== undefined && session.isHost.value;
  const hasTableIn = (phase: string): boolean => status.tables.some((table) => table.phase === phase);
  const isSeveral = status.tables.length > 1;
  const ending = !code ? 'Change options' : isSeveral ? 'End every match' : 'End the match';
  const button = (label: string, type: 'pause' | 'resume'): VNode => (
    <Button label={label} onClick={() => client.ask({ type })} />
  );
  const isLive = hasTableIn('playing') || hasTableIn('paused');
  const endButton = (label: string, type: 'start' | 'end'): VNode => (
    <ConfirmButton
      question={`End ${isSeveral ? 'every match that is still on' : 'this match'}? There will be no result${type === 'start' ? ' and no replay' : ''}.`}
      confirm={type === 'start' ? 'End it and start again' : isSeveral ? 'End them' : 'End it'}
      isHarmless={!isLive}
      onConfirm={() => client.ask({ type })}
    >
      {label}
    </ConfirmButton>
  );

  return (
    <>
      <OtherTables session={session} />
      {isHosting && <People session={session} status={status} />}
      <div class="buttons">
        {!code && match.phase !== 'gathering' && endButton('Start again', 'start')}
        {isHosting && hasTableIn('playing') && button('Pause for everyone', 'pause')}
        {isHosting && hasTableIn('paused') && button('Resume for everyone', 'resume')}
        {isHosting && <LockButton session={session} status={status} />}
        {session.isHost.value && !session.challenge.value && endButton(ending, 'end')}
        <LeaveButton session={session} />
      </div>
    </>
  );
}
