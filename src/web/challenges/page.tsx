// `/challenges/GAME`: today's challenge with this server's table, and the game's tour.
import type { VNode } from 'preact';
import { useCallback, useEffect, useState } from 'preact/hooks';
import type { Tour } from '../../engine/challenge.ts';
import type { Game } from '../../engine/game.ts';
import type { DailyTable } from '../../protocol/daily.ts';
import { type Daily, dailyOf } from '../../registry/challenges.ts';
import { addressOf, hasServer } from '../base.ts';
import { coverOf, DOWNLOAD_FAILED } from '../games.ts';
import { Complaint, LinkButton } from '../pages/controls.tsx';
import { DeadEnd, Waiting } from '../pages/dead-end.tsx';
import { PageHeader } from '../pages/header.tsx';
import { useLazy } from '../pages/use-lazy.ts';
import { Avatar } from '../profile/avatar.tsx';
import { ownProfile } from '../profile/profiles.ts';
import { manifestOf, manifests } from '../registry.ts';
import { followLink, route } from '../route.ts';
import { starsAmong } from '../solo/challenge-records.ts';
import { solvedMaps } from '../solo/solved.ts';
import { restored } from '../sync/schedule.ts';
import { type Standing, standingIn, today } from './daily-scores.ts';
import { challengePath, figureName, Stars, scoreText } from './parts.tsx';

const WITH_TOURS = manifests.filter(({ loadTour }) => loadTour);

/** A page that is left open, as on a phone, moves on to the next day. */
function useToday(): string {
  const [date, setDate] = useState(today);
  useEffect(() => {
    const timer = setInterval(() => setDate(today()), 5000);
    return () => clearInterval(timer);
  }, []);
  return date;
}

function Table({ daily, table: { rows, players } }: { daily: Daily; table: DailyTable }): VNode {
  if (!players) return <p>Nobody here has a score yet today.</p>;
  return (
    <table class="daily-table">
      <thead>
        <tr>
          <th colSpan={2}>{players === 1 ? '1 player' : `${players} players`} today</th>
          <th>{figureName(daily)}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ place, name, look, score, isOwn }, line) => (
          <tr key={line} class={isOwn ? 'own' : undefined}>
            <td>{place}</td>
            <td>
              <Avatar look={look} /> <bdi>{name || 'Player'}</bdi> {isOwn && <small>(you)</small>}
            </td>
            <td>{scoreText(daily, score)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function DailyCard({ game, tour }: { game: Game; tour: Tour }): VNode {
  const date = useToday();
  const daily = dailyOf(game, tour.daily, date);
  const [{ best, table, fault }, setStanding] = useState<Standing>({});
  useEffect(() => void standingIn(game.id, date).then(setStanding), [game, date]);
  const day = new Date(`${date}T12:00`).toLocaleDateString('en-GB', { weekday: 'long', day: 'numeric', month: 'long' });
  return (
    <section class="panel card daily" aria-label="Daily challenge">
      <h2>Daily challenge</h2>
      <img src={coverOf(game.id)} alt="" width={640} height={338} />
      <p>
        <strong>
          {day}, on {game.maps[daily.map!]!.name}.
        </strong>{' '}
        {daily.lesson}
      </p>
      <LinkButton
        label={best === undefined ? 'Play today’s' : 'Try again'}
        colour="gold"
        to={challengePath(game.id, daily.id)}
      />
      {best !== undefined && (
        <p>
          Your best today: <strong>{scoreText(daily, best)}</strong>
        </p>
      )}
      {table && <Table daily={daily} table={table} />}
      <Complaint text={fault} />
      <small>
        Everyone gets the same match today.{' '}
        {hasServer && 'Your best goes on this server’s table, under your profile’s name.'}
      </small>
      {hasServer && !ownProfile.value?.name && <LinkButton label="Choose a name" to="/profile" />}
    </section>
  );
}

function TourCard({ game, tour: { challenges } }: { game: string; tour: Tour }): VNode {
  const [solved, setSolved] = useState<string[]>([]);
  useEffect(() => {
    const read = (): Promise<void> => solvedMaps(game).then(setSolved);
    void read().then(() => restored.then(read));
  }, [game]);
  const stars = challenges.map(({ id }) => starsAmong(solved, id));
  const next = stars.indexOf(0);
  return (
    <section class="panel card tour" aria-label="Tour">
      <h2>
        The tour{' '}
        <small>
          {stars.reduce((sum, won) => sum + won, 0)} of {3 * stars.length} stars
        </small>
      </h2>
      <ol>
        {challenges.map(({ id, name, lesson }, at) => (
          <li key={id}>
            <a
              class={at === next ? 'upcoming' : undefined}
              href={addressOf(challengePath(game, id))}
              onClick={followLink}
            >
              <b>{at + 1}</b>
              <strong>{name}</strong>
              <Stars won={stars[at]!} />
              <small>{lesson}</small>
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Challenges({ id }: { id: string }): VNode {
  const loaded = useLazy(
    useCallback(() => Promise.all([manifestOf(id).loadRules(), manifestOf(id).loadTour!()]), [id]),
  );
  if (loaded === 'failed') return <DeadEnd text={DOWNLOAD_FAILED} />;
  if (!loaded) return <Waiting text="Loading…" />;
  const [game, tour] = loaded;
  return (
    <main class="page challenges">
      <PageHeader title="Challenges" links={{}} />
      <nav class="buttons" aria-label="Games">
        {WITH_TOURS.map((each) => (
          <LinkButton
            key={each.id}
            label={each.name}
            to={`/challenges/${each.id}`}
            colour={each.id === id ? 'gold' : undefined}
            aria-current={each.id === id ? 'page' : undefined}
          />
        ))}
      </nav>
      <DailyCard game={game} tour={tour} />
      <TourCard game={id} tour={tour} />
    </main>
  );
}

export function ChallengesPage(): VNode {
  const [, id = WITH_TOURS[0]?.id] = route.value;
  if (!WITH_TOURS.some((each) => each.id === id)) return <DeadEnd text="That game has no challenges." />;
  return <Challenges key={id} id={id!} />;
}
