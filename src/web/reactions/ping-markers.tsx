// Marks where a teammate who has sent a ping is, or from the edge of the pane which way he is.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Seat } from '../../engine/game.ts';
import { isPing, type Reaction } from '../../protocol/reactions.ts';
import type { MatchStatus } from '../../protocol/status.ts';
import type { OpenScreen } from '../match/play.ts';
import type { Session } from '../session.ts';
import { SIGNS } from './reactions.tsx';

/** The share of the pane, each way from its middle, that a marker keeps within. */
const REACH = { x: 0.36, y: 0.34 };

interface MarkerProps {
  screen: OpenScreen;
  seat: Seat;
  name: string;
  ping: Reaction;
}

function Marker({ screen, seat, name, ping }: MarkerProps): VNode {
  const marker = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    let request = 0;
    function place(): void {
      const element = marker.current!;
      const { clientWidth: width, clientHeight: height } = element.parentElement!;
      const at = screen.locate?.(seat);
      request = requestAnimationFrame(place);
      element.hidden = !at;
      if (!at) return;
      const [x, y] = [at.x - width / 2, at.y - height / 2];
      const share = Math.min(1, (width * REACH.x) / Math.abs(x), (height * REACH.y) / Math.abs(y));
      element.style.translate = `${width / 2 + x * share}px ${height / 2 + y * share}px`;
      element.style.setProperty('--towards', share < 1 ? `${Math.atan2(y, x)}rad` : '90deg');
    }
    place();
    return () => cancelAnimationFrame(request);
  }, [screen, seat]);
  return (
    <div class="ping" ref={marker} aria-hidden="true">
      <p class="panel">
        <bdi>{name}</bdi>: {SIGNS[ping].words}
      </p>
    </div>
  );
}

export function PingMarkers({
  session,
  match,
  screen,
}: {
  session: Session;
  match: MatchStatus;
  screen: OpenScreen;
}): VNode[] {
  const pings = session.reactions.value.filter(({ reaction }) => isPing(reaction));
  return match.seats.flatMap(({ member, name }, seat) => {
    const ping = pings.findLast((each) => each.member === member)?.reaction;
    return ping ? [<Marker key={seat} {...{ screen, seat, name, ping }} />] : [];
  });
}
