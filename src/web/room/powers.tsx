// The host's powers over one person.

import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Request } from '../../protocol/messages.ts';
import type { MemberStatus, RoomStatus } from '../../protocol/status.ts';
import { ConfirmButton } from '../pages/confirm.tsx';
import { Button } from '../pages/controls.tsx';
import { isolated } from '../pages/isolated.ts';
import { submitted } from '../pages/use-task.tsx';
import type { Session } from '../session.ts';
import { Row } from './choice-row.tsx';

interface Props {
  session: Session;
  status: RoomStatus;
  member: MemberStatus;
  /** With those who have gone. */
  everyone: MemberStatus[];
  onClose(): void;
}

/** A right-to-left name must not reorder the sentence round it. */

export function Powers({ session, status, member, everyone, onClose }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const { id, name, team, isConnected, beside } = member;
  const teams = (status.members.includes(member) && status.teams) || [];
  const others = everyone.filter((other) => other.id !== id && other.id !== beside && other.beside !== id);
  useLayoutEffect(() => dialog.current!.showModal(), []);
  function ask(request: Request): void {
    session.client.ask(request);
    dialog.current!.close();
  }

  return (
    <dialog class="panel powers" ref={dialog} aria-label={name} onClose={onClose}>
      <div class="card">
        <header>
          <h2>
            <bdi>{name}</bdi>
          </h2>
          <Button label="Close" onClick={() => dialog.current!.close()} />
        </header>
        <form class="entry" onSubmit={(event) => ask({ type: 'rename', member: id, name: submitted(event, 'name') })}>
          <input
            class="field"
            name="name"
            dir="auto"
            aria-label="New name"
            defaultValue={name}
            maxLength={200}
            required
          />
          <Button label="Rename" colour="teal" type="submit" />
        </form>
        <Row<0 | 1 | undefined>
          label="Team"
          offers={[[undefined, 'Any'], ...teams.map((side, index) => [index as 0 | 1, side] as const)]}
          value={team as 0 | 1 | undefined}
          onPick={(side) => ask({ type: 'team', member: id, team: side })}
        />
        {others.length > 0 && (
          <details class="leavers">
            <summary>The same person as…</summary>
            <div class="buttons">
              {others.map((other) => (
                <ConfirmButton
                  key={other.id}
                  class="button profile-choice"
                  question={`Make ${isolated(name)} and ${isolated(other.name)} one row, called ${isolated(other.name)}? Their points are added up, with one seat in each round, and cannot be parted again.`}
                  confirm="Merge"
                  onConfirm={() => ask({ type: 'merge', member: id, into: other.id })}
                >
                  <bdi>{other.name}</bdi>
                </ConfirmButton>
              ))}
            </div>
          </details>
        )}
        {id !== status.host && (
          <div class="buttons">
            {isConnected && beside === undefined && (
              <Button label="Make host" onClick={() => ask({ type: 'hand-over', member: id })} />
            )}
            <ConfirmButton
              class="button pink"
              question={`Remove ${isolated(name)} from the room and its scoreboard?`}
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
