// An evening: in the list, and on a page of its own with its standings, awards and matches.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ListedEvening, WholeEvening } from '../../history/pages.ts';
import { dateText } from '../../kit/designs/date-text.ts';
import { counted } from '../../lab/words.ts';
import { requestJson } from '../api.ts';
import { LinkButton } from '../pages/controls.tsx';
import { DeadEnd, Waiting } from '../pages/dead-end.tsx';
import { PageHeader } from '../pages/header.tsx';
import { Avatar } from '../profile/avatar.tsx';
import { Awards } from '../room/awards.tsx';
import { ordinal } from '../room/ordinal.ts';
import { Scoreboard } from '../room/scoreboard.tsx';
import { MatchEntry } from './match.tsx';
import { gameName } from './words.ts';

const MAX_NAMES = 6;

const factsOf = ({ startedAt, matches, games }: ListedEvening): string =>
  `${dateText(startedAt)} · ${counted(matches, 'match', 'matches')} · ${games.map(gameName).join(', ')}`;

export function EveningEntry({ evening }: { evening: ListedEvening }): VNode {
  const { id, room, standings, member } = evening;
  const own = standings.find((standing) => standing.member === member);
  return (
    <li class="panel history-entry">
      <div>
        <strong>
          Room {room}
          {own && `: ${ordinal(own.place)} of ${standings.length}, with ${own.points} points`}
        </strong>
        <small>{factsOf(evening)}</small>
        <p class="history-people">
          {standings.slice(0, MAX_NAMES).map(({ member, name, look, points }) => (
            <span key={member}>
              <Avatar look={look} /> <bdi>{name}</bdi> {points}
            </span>
          ))}
          {standings.length > MAX_NAMES && <span>and {standings.length - MAX_NAMES} more</span>}
        </p>
      </div>
      <LinkButton label="Results" colour="teal" to={`/history/${id}`} />
    </li>
  );
}

export function EveningPage({ id }: { id: string }): VNode {
  const [evening, setEvening] = useState<WholeEvening | Error>();
  useEffect(() => {
    requestJson<WholeEvening>('GET', `evenings/${encodeURIComponent(id)}`).then(setEvening, setEvening);
  }, [id]);
  if (evening instanceof Error) return <DeadEnd text={evening.message} />;
  if (!evening) return <Waiting text="Loading…" />;
  return (
    <main class="page column history-page">
      <PageHeader title={`Room ${evening.room}`} links={{ '/history': 'History' }} />
      <section class="panel card">
        <div>
          <h2>Standings</h2>
          <small>{factsOf(evening)}</small>
        </div>
        <Scoreboard standings={evening.standings} you={evening.member} />
      </section>
      <Awards {...evening} />
      <ol class="history-list" aria-label="Matches">
        {evening.results.map((match) => (
          <MatchEntry key={match.id} match={match} />
        ))}
      </ol>
    </main>
  );
}
