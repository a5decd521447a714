// How to play, shown while a match loads.
import type { VNode } from 'preact';
import { listingOf } from '../../catalog/catalog.ts';
import type { MatchStatus } from '../../protocol/messages.ts';
import { Tips } from '../room/parts.tsx';
import type { Play } from './play.ts';

export function KeyGuide({ play }: { play: Play }): VNode {
  return (
    <ul class="key-guide" aria-label="Controls">
      {play.keys().map(([key, does]) => (
        <li key={does}>
          <kbd>{key}</kbd> {does}
        </li>
      ))}
    </ul>
  );
}

interface Props {
  match: MatchStatus;
  tips: readonly string[] | undefined;
  play: Play | undefined;
  failure: string | undefined;
}

function Awaited({ match: { awaited = [], seats, secondsToStart } }: Pick<Props, 'match'>): VNode {
  // Until the room has heard that this page is ready, its own seat is in the list too.
  if (seats.filter(({ kind }) => kind !== 'bot').length < 2 || !awaited.length)
    return <p class="waiting">Here we go…</p>;
  return (
    <p class="waiting">
      Waiting for {awaited.map((seat, index) => [index ? ', ' : '', <bdi key={seat}>{seats[seat]!.name}</bdi>])}…
      {secondsToStart ? ` ${secondsToStart} s at most.` : ''}
    </p>
  );
}

export function Briefing({ match, tips, play, failure }: Props): VNode {
  return (
    <div class="layer cover">
      <section class="panel card">
        <h1>{listingOf(match.plan.game).name}</h1>
        {failure ? (
          <p class="complaint" role="alert">
            {failure}
          </p>
        ) : (
          <>
            <Tips tips={tips} />
            {play && <KeyGuide play={play} />}
            {play?.screen.value ? <Awaited match={match} /> : <p class="waiting">Setting the stage…</p>}
          </>
        )}
      </section>
    </div>
  );
}
