// For someone who has no seat at the table that he is looking at.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { MatchStatus } from '../../protocol/status.ts';
import { OtherTables } from '../room/tables.tsx';
import type { Session } from '../session.ts';

export function Watching({ session, match }: { session: Session; match: MatchStatus }): VNode {
  const [showsTables, setShowsTables] = useState(false);
  const { tables } = session.status.value!;
  const own = tables.find(({ members }) => members.includes(session.member.value!));
  const isWaiting = match.latecomers?.includes(session.member.value!);
  const button = (label: string, onClick: () => void, colour = ''): VNode => (
    <button class={`button ${colour}`} type="button" onClick={onClick}>
      {label}
    </button>
  );
  return (
    <div class="panel watching" data-menu>
      {showsTables && (
        <div class="panel">
          <OtherTables session={session} />
        </div>
      )}
      You are watching.
      {own &&
        own.phase !== 'over' &&
        button('Back to your seat', () => session.client.ask({ type: 'watch', match: own.number }), 'gold')}
      {isWaiting && ' This match has secrets. You get a seat once they are out, or in the next match.'}
      {!own &&
        !isWaiting &&
        (match.seats.some(({ kind }) => kind === 'bot')
          ? button("Take a bot's seat", () => session.client.ask({ type: 'sit' }), 'gold')
          : ' You are in line for the next match.')}
      {tables.length > 1 && button(showsTables ? 'Hide tables' : 'Other tables', () => setShowsTables(!showsTables))}
    </div>
  );
}
