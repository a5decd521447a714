// Small parts that the lobby, the menu and the results share.
import type { VNode } from 'preact';
import type { RoomStatus } from '../../protocol/status.ts';
import { ConfirmButton } from '../pages/confirm.tsx';
import { goTo } from '../route.ts';
import type { Session } from '../session.ts';
import { dropTicket } from './ticket.ts';

export function LeaveButton({ session }: { session: Session }): VNode {
  const isPlaying = session.status.value?.tables.some(
    ({ phase, members }) => phase !== 'over' && members.includes(session.member.value!),
  );
  function leave(): void {
    session.client.ask({ type: 'leave' });
    if (session.code) dropTicket(session.code);
    goTo(session.endpoint.exit?.path ?? '/');
  }
  return (
    <ConfirmButton
      question="Leave in the middle of the match? You get no points for it."
      confirm="Leave"
      isHarmless={!session.code || !isPlaying}
      data-back
      onConfirm={leave}
    >
      {session.code ? 'Leave room' : (session.endpoint.exit?.label ?? 'Back to the arcade')}
    </ConfirmButton>
  );
}

export function WaitingForHost({ status, action }: { status: RoomStatus; action: string }): VNode {
  const host = status.members.find(({ id }) => id === status.host);
  return (
    <p class="waiting">
      Waiting for <bdi>{host?.name ?? 'a host'}</bdi> to {action}…
    </p>
  );
}

export function Tips({ tips = [] }: { tips: readonly string[] | undefined }): VNode {
  return (
    <ul class="tips">
      {tips.map((tip) => (
        <li key={tip}>{tip}</li>
      ))}
    </ul>
  );
}
