// Under a match's results: what it did for the evening, and what can be done now.
import type { VNode } from 'preact';
import type { Plan, RoomStatus } from '../../protocol/status.ts';
import { LeaveButton, WaitingForHost } from '../room/parts.tsx';
import { liveTables, OtherTables } from '../room/tables.tsx';
import type { Session } from '../session.ts';
import { ReplayButton } from './replay-button.tsx';

const ORDINALS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
const ordinal = (place: number): string =>
  `${place}${ORDINALS[new Intl.PluralRules('en', { type: 'ordinal' }).select(place)] ?? 'th'}`;

function wayOn({ evening: { order, playlist, played } }: RoomStatus): string {
  if (order === 'host') return 'Change game';
  return order === 'playlist' && played + 1 >= playlist.length ? 'On to the podium' : 'Next game';
}

/** `stepUp` is a better next match than the same again. */
export function WhatNext({ session, stepUp }: { session: Session; stepUp?: { label: string; plan: Plan } }): VNode {
  const { client, code } = session;
  const status = session.status.value!;
  const { standings, order } = status.evening;
  const own = standings.find(({ member }) => member === session.member.value);
  const live = liveTables(status).length;
  const mayGoOn = session.isHost.value && !live;
  function start(plan: Plan): void {
    client.ask({ type: 'plan', plan });
    client.ask({ type: 'start' });
  }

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
      <div class="buttons">
        {mayGoOn && stepUp && order === 'host' && (
          <button class="button pink" type="button" onClick={() => start(stepUp.plan)}>
            {stepUp.label}
          </button>
        )}
        {mayGoOn && (
          <>
            <button
              class={order === 'host' ? 'button gold' : 'button'}
              type="button"
              onClick={() => client.ask({ type: 'start' })}
            >
              {code ? 'Rematch' : 'Play again'}
            </button>
            <button
              class={order === 'host' ? 'button' : 'button gold'}
              type="button"
              onClick={() => client.ask({ type: 'end' })}
            >
              {code ? wayOn(status) : 'Change options'}
            </button>
          </>
        )}
        {status.match?.replay && <ReplayButton session={session} match={status.match} />}
        <LeaveButton session={session} />
      </div>
    </>
  );
}
