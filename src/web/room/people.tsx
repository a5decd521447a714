// Who is in the room. The host taps a name for his powers over it.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Request } from '../../protocol/messages.ts';
import type { MemberStatus, RoomStatus } from '../../protocol/status.ts';
import { ConfirmButton } from '../pages/confirm.tsx';
import type { Session } from '../session.ts';
import { Row } from './choice-row.tsx';

const MOST_BOTS_SHOWN = 7;

interface Props {
  session: Session;
  status: RoomStatus;
}

function Powers({ session, status, member, onClose }: Props & { member: MemberStatus; onClose(): void }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const { id, name, team, isConnected, beside } = member;
  const teams = (status.members.includes(member) && status.teams) || [];
  useLayoutEffect(() => dialog.current!.showModal(), []);
  function ask(request: Request): void {
    session.client.ask(request);
    dialog.current!.close();
  }
  function rename(event: SubmitEvent): void {
    event.preventDefault();
    ask({ type: 'rename', member: id, name: String(new FormData(event.currentTarget as HTMLFormElement).get('name')) });
  }

  return (
    <dialog class="panel powers" ref={dialog} aria-label={name} onClose={onClose}>
      <div class="card">
        <header>
          <h2>
            <bdi>{name}</bdi>
          </h2>
          <button class="button" type="button" onClick={() => dialog.current!.close()}>
            Close
          </button>
        </header>
        <form class="entry" onSubmit={rename}>
          <input
            class="field"
            name="name"
            dir="auto"
            aria-label="New name"
            defaultValue={name}
            maxLength={200}
            required
          />
          <button class="button teal" type="submit">
            Rename
          </button>
        </form>
        <Row<0 | 1 | undefined>
          label="Team"
          offers={[[undefined, 'Any'], ...teams.map((side, index) => [index as 0 | 1, side] as const)]}
          value={team as 0 | 1 | undefined}
          onPick={(side) => ask({ type: 'team', member: id, team: side })}
        />
        {id !== status.host && (
          <div class="buttons">
            {isConnected && beside === undefined && (
              <button class="button" type="button" onClick={() => ask({ type: 'hand-over', member: id })}>
                Make host
              </button>
            )}
            <ConfirmButton
              class="button pink"
              question={`Remove \u2068${name}\u2069 from the room and its scoreboard?`}
              confirm="Remove"
              onConfirm={() => ask({ type: 'remove', member: id })}
            >
              Remove from the room
            </ConfirmButton>
          </div>
        )}
      </div>
    </dialog>
  );
}

/** `bots` is how many seats are left for them. */
export function People({ session, status, bots = 0 }: Props & { bots?: number }): VNode {
  const [chosen, setChosen] = useState<number>();
  const isHost = session.isHost.value && session.code !== undefined;
  const leavers = status.evening.standings
    .filter(({ member }) => !status.members.some(({ id }) => id === member))
    .map(({ member: id, name }): MemberStatus => ({ id, name, isConnected: false, isResting: false }));
  const managed = isHost && [...status.members, ...leavers].find(({ id }) => id === chosen);
  const badge = ({ id, name, isConnected, isResting, team }: MemberStatus): VNode => (
    <>
      <bdi>{name}</bdi>
      {id === session.member.value && <em>you</em>}
      {id === status.host && <em>host</em>}
      {team !== undefined && status.teams && <em>{status.teams[team]}</em>}
      {(!isConnected || isResting) && <em>{isConnected ? 'watching' : 'away'}</em>}
    </>
  );

  return (
    <>
      <ul class="members" aria-label="People in the room">
        {status.members.map((member) => (
          <li key={member.id} class={member.isConnected ? '' : 'absent'} data-colour={member.id % 6}>
            {isHost ? (
              <button type="button" aria-haspopup="dialog" onClick={() => setChosen(member.id)}>
                {badge(member)}
              </button>
            ) : (
              <span>{badge(member)}</span>
            )}
          </li>
        ))}
        {Array.from({ length: Math.min(MOST_BOTS_SHOWN, bots) }, (_, bot) => (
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
              <li key={id} class="absent" data-colour={id % 6}>
                <button type="button" aria-haspopup="dialog" onClick={() => setChosen(id)}>
                  <bdi>{name}</bdi>
                </button>
              </li>
            ))}
          </ul>
        </details>
      )}
      {managed && <Powers session={session} status={status} member={managed} onClose={() => setChosen(undefined)} />}
    </>
  );
}

export function LockButton({ session, status: { isLocked } }: Props): VNode {
  return (
    <button class="button" type="button" onClick={() => session.client.ask({ type: 'lock', isLocked: !isLocked })}>
      {isLocked ? 'Unlock the room' : 'Lock the room'}
    </button>
  );
}
