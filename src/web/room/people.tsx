// Who is in the room. The host taps a name for his powers over it.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { MemberStatus, RoomStatus } from '../../protocol/status.ts';
import { Button } from '../pages/controls.tsx';
import { Avatar, colourOf } from '../profile/avatar.tsx';
import type { Session } from '../session.ts';
import { Powers } from './powers.tsx';

const MAX_BOTS_SHOWN = 7;

interface Props {
  session: Session;
  status: RoomStatus;
}

/** `bots` is how many seats are left for them. */
export function People({ session, status, bots = 0 }: Props & { bots?: number }): VNode {
  const [chosen, setChosen] = useState<number>();
  const isHost = session.isHost.value && session.code !== undefined;
  const leavers = status.evening.standings
    .filter(({ member }) => !status.members.some(({ id }) => id === member))
    .map(({ member: id, name, look }): MemberStatus => ({ id, name, look, isConnected: false, isResting: false }));
  const everyone = [...status.members, ...leavers];
  const managed = isHost && everyone.find(({ id }) => id === chosen);
  const badge = ({ id, name, look, isConnected, isResting, team, television }: MemberStatus): VNode => (
    <>
      <Avatar look={look} />
      <bdi>{name}</bdi>
      {id === session.member.value && <em>you</em>}
      {id === status.host && <em>host</em>}
      {television !== undefined && <em>TV</em>}
      {team !== undefined && status.teams && <em>{status.teams[team]}</em>}
      {(!isConnected || isResting) && <em>{isConnected ? 'watching' : 'away'}</em>}
    </>
  );

  return (
    <>
      <ul class="members" aria-label="People in the room">
        {status.members.map((member) => (
          <li key={member.id} class={member.isConnected ? '' : 'absent'} data-colour={colourOf(member.look)}>
            {isHost ? (
              <button type="button" aria-haspopup="dialog" onClick={() => setChosen(member.id)}>
                {badge(member)}
              </button>
            ) : (
              <span>{badge(member)}</span>
            )}
          </li>
        ))}
        {Array.from({ length: Math.min(MAX_BOTS_SHOWN, bots) }, (_, bot) => (
          <li key={`bot ${bot}`} class="spare" aria-hidden="true">
            <span>Bot</span>
          </li>
        ))}
      </ul>
      {isHost && leavers.length > 0 && (
        <details class="leavers">
          <summary>Gone, with points</summary>
          <ul class="members" aria-label="People who have gone">
            {leavers.map(({ id, name }) => (
              <li key={id} class="absent">
                <button type="button" aria-haspopup="dialog" onClick={() => setChosen(id)}>
                  <bdi>{name}</bdi>
                </button>
              </li>
            ))}
          </ul>
        </details>
      )}
      {isHost && status.removed.length > 0 && (
        <details class="leavers">
          <summary>Removed</summary>
          <div class="buttons">
            {status.removed.map(({ id, name }) => (
              <button
                key={id}
                class="button profile-choice"
                type="button"
                onClick={() => session.client.ask({ type: 'readmit', member: id })}
              >
                <span>
                  Let <bdi>{name}</bdi> in
                </span>
              </button>
            ))}
          </div>
        </details>
      )}
      {managed && (
        <Powers
          session={session}
          status={status}
          member={managed}
          everyone={everyone}
          onClose={() => setChosen(undefined)}
        />
      )}
    </>
  );
}

export function LockButton({ session, status: { isLocked } }: Props): VNode {
  return (
    <Button
      label={isLocked ? 'Unlock the room' : 'Lock the room'}
      onClick={() => session.client.ask({ type: 'lock', isLocked: !isLocked })}
    />
  );
}
