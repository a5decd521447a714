// A guest's choice of where to play: on a television, with this device as his controller, or on this device.
import type { VNode } from 'preact';
import { OPENER_ID } from '../../protocol/status.ts';
import { Row } from '../room/choice-row.tsx';
import type { Session } from '../session.ts';

export const isHandheld = (): boolean => matchMedia('(pointer: coarse)').matches;

/** The television that this page is a controller for, in the lobby or in the match that is on. Reactive. */
export function televisionOf({ status, member }: Session): number | undefined {
  const { match, members = [] } = status.value ?? {};
  const seat = match?.seats.find((each) => each.member !== undefined && each.member === member.value);
  return (seat ?? members.find(({ id }) => id === member.value))?.television;
}

/** Nothing, in a room that has no television. */
export function ScreenChoice({ session }: { session: Session }): VNode | null {
  const { televisions, members, match } = session.status.value!;
  const chosen = members.find(({ id }) => id === session.member.value)?.television;
  const isSharing = members.some(({ beside }) => beside === session.member.value);
  if (isSharing || (!televisions.length && chosen === undefined)) return null;
  const isGone = chosen !== undefined && !televisions.includes(chosen);
  const offered = isGone && !televisions.length ? [chosen] : televisions;
  const isFull = match && !match.outcome && chosen !== undefined && televisionOf(session) === undefined;
  return (
    <div class="screen-choice">
      <Row<number | undefined>
        label="Screen"
        offers={[
          ...offered.map(
            (id, index) => [id, offered.length > 1 ? `Play on TV ${index + 1}` : 'Play on the TV'] as const,
          ),
          [undefined, isHandheld() ? 'Play on my phone' : 'Play on this screen'],
        ]}
        value={chosen}
        onPick={(television) => session.client.ask({ type: 'screen', television })}
      />
      <small>
        {isGone
          ? 'Your TV is not connected.'
          : isFull
            ? 'The TV has no room for you in this match.'
            : chosen !== undefined
              ? 'Look at the TV. This is your controller.'
              : televisions.includes(OPENER_ID) && 'This room was opened on a TV. Can you see it? Then play there.'}
      </small>
    </div>
  );
}
