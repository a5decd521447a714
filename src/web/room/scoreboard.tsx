// The evening's standings.
import type { VNode } from 'preact';
import type { Standing } from '../../protocol/status.ts';
import { Avatar } from '../profile/avatar.tsx';

export function Scoreboard({ standings, you }: { standings: readonly Standing[]; you?: number }): VNode {
  return (
    <ol class="scoreboard" aria-label="Scoreboard">
      {standings.map(({ member, name, look, place, points, gained }) => (
        <li key={member} class={place === 1 ? 'leader' : undefined}>
          <span class="place">{place}</span>
          <span class="name">
            <Avatar look={look} /> <bdi>{name}</bdi>
            {member === you && <em>you</em>}
          </span>
          <small>{gained ? `+${gained}` : ''}</small>
          <strong>
            {points}
            <span class="unseen"> points</span>
          </strong>
        </li>
      ))}
    </ol>
  );
}
